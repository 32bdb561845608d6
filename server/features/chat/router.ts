import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { arrangeChat, arrangeInput } from './arrange.ts';
import { branchChat, branchInput } from './branches/branch.ts';
import { rewindChat } from './branches/rewind.ts';
import { exportChat, exportedChat, exportInput } from './export.ts';
import { importProcedures } from './import/router.ts';
import { chatSummary, listChats, listInput } from './list.ts';
import { meterHistory, readMeterHistory } from './meters/history.ts';
import { noteChange, noteChangeInput } from './note-change.ts';
import { chatView, openChat, openInput } from './open.ts';
import { partnerInput } from './partner.ts';
import { againInput } from './pricing.ts';
import { budgetOf, promptBudget } from './prompt/sheet.ts';
import { greetAgain, greeted } from './remarks.ts';
import { removeMessage } from './remove.ts';
import { followInput, followReply } from './reply/follow.ts';
import { editInput, editMessage, stopReply, swipeTo } from './revise.ts';
import { oneToOneScene } from './scene.ts';
import { searchChat, searchInput, searchResults } from './search.ts';
import {
  chatInput,
  chatSettings,
  deleteChat,
  personaInput,
  readSettings,
  setPersona,
  startOver,
} from './settings.ts';
import {
  createChat,
  createdChat,
  createInput,
  listOpenings,
  openingList,
  setOpening,
  setOpeningInput,
  startChat,
  startInput,
} from './start.ts';
import { steeringProcedures } from './steering/router.ts';
import { readTiers, setTier, tierChoice, tierInput } from './tier.ts';
import { answerAgain, regenerateInput, takeTurn, turn, turnInput } from './turn.ts';
import { messageView } from './views.ts';

const aMessage = z.object({ messageId: id });

export const chatRouter = router({
  list: procedure
    .meta({ description: 'Lists your chats.' })
    .input(listInput)
    .output(pageOf(chatSummary))
    .query(({ ctx, input }) => listChats(ctx, input)),

  open: procedure
    .meta({ description: "Gives a chat's latest messages and the price of the next turn." })
    .input(openInput)
    .output(chatView)
    .query(({ ctx, input }) => openChat(ctx, input)),

  start: procedure
    .meta({
      description: "Starts the first chat with another member's character, as a free use or for its price.",
    })
    .input(startInput)
    .output(z.object({ charged: z.boolean() }))
    .mutation(({ ctx, input }) => startChat(ctx, input)),

  create: procedure
    .meta({ description: 'Begins another chat with a character, with one of its openings.' })
    .input(createInput)
    .output(createdChat)
    .mutation(({ ctx, input }) => createChat(ctx, input)),

  budget: procedure
    .input(partnerInput.pick({ characterId: true }))
    .output(promptBudget)
    .query(({ ctx, input }) => budgetOf(ctx, input.characterId)),

  openings: procedure
    .meta({ description: 'Lists the greetings that a chat with a character can open with.' })
    .input(partnerInput)
    .output(openingList)
    .query(({ ctx, input }) => listOpenings(ctx, input)),

  setOpening: procedure
    .input(setOpeningInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setOpening(ctx, input)),

  greet: procedure
    .input(partnerInput)
    .output(greeted)
    .mutation(({ ctx, input }) => greetAgain(ctx, input)),

  noteChange: procedure
    .input(noteChangeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => noteChange(ctx, input)),

  send: procedure
    .meta({ description: 'Saves a message, and starts the reply.' })
    .input(turnInput.extend(partnerInput.shape))
    .output(turn)
    .mutation(({ ctx, input }) =>
      takeTurn(ctx, input, () => oneToOneScene(ctx, input.characterId, input.chatId)),
    ),

  retry: procedure
    .input(againInput.extend(partnerInput.shape))
    .output(messageView)
    .mutation(({ ctx, input }) =>
      answerAgain(ctx, 'retry', input, () => oneToOneScene(ctx, input.characterId, input.chatId)),
    ),

  regenerate: procedure
    .meta({ description: 'Starts another version of the last reply.' })
    .input(regenerateInput.extend(partnerInput.shape))
    .output(messageView)
    .mutation(({ ctx, input }) =>
      answerAgain(ctx, 'regenerate', input, () => oneToOneScene(ctx, input.characterId, input.chatId)),
    ),

  meterHistory: procedure
    .input(partnerInput)
    .output(meterHistory)
    .query(({ ctx, input }) => readMeterHistory(ctx, input)),

  ...importProcedures,

  // The rest serve group chats too.

  ...steeringProcedures,

  follow: procedure
    .meta({ description: "Streams a reply's text from an offset, and then the saved reply." })
    .input(followInput)
    .subscription(({ ctx, input, signal }) => followReply(ctx, input, signal)),

  stop: procedure
    .meta({ description: 'Stops a reply, and keeps what has been written.' })
    .input(z.object({ replyId: id }))
    .output(z.void())
    .mutation(({ ctx, input }) => stopReply(ctx, input.replyId)),

  swipe: procedure
    .input(aMessage)
    .output(z.void())
    .mutation(({ ctx, input }) => swipeTo(ctx, input.messageId)),

  edit: procedure
    .input(editInput)
    .output(z.void())
    .mutation(({ ctx, input }) => editMessage(ctx, input)),

  remove: procedure
    .input(aMessage)
    .output(undoable)
    .mutation(({ ctx, input }) => removeMessage(ctx, input.messageId)),

  branch: procedure
    .meta({
      description:
        'Copies a chat up to a message into a new one, with its memory and meters as they then stood.',
    })
    .input(branchInput)
    .output(createdChat)
    .mutation(({ ctx, input }) => branchChat(ctx, input)),

  rewind: procedure
    .meta({ description: 'Takes a chat back to a message, and returns an undo.' })
    .input(aMessage)
    .output(undoable)
    .mutation(({ ctx, input }) => rewindChat(ctx, input.messageId)),

  arrange: procedure
    .meta({ description: 'Names, pins or archives a chat, or makes it the main one.' })
    .input(arrangeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => arrangeChat(ctx, input)),

  settings: procedure
    .meta({ description: 'Gives your persona in a chat, and the id that its memory goes by.' })
    .input(chatInput)
    .output(chatSettings)
    .query(({ ctx, input }) => readSettings(ctx, input.chatId)),

  setPersona: procedure
    .input(personaInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPersona(ctx, input)),

  tiers: procedure
    .meta({ description: 'Gives the tiers that a chat can choose from, with their prices there.' })
    .input(chatInput)
    .output(tierChoice)
    .query(({ ctx, input }) => readTiers(ctx, input.chatId)),

  setTier: procedure
    .meta({ description: "Chooses the tier that writes a chat's replies." })
    .input(tierInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setTier(ctx, input)),

  startOver: procedure
    .input(chatInput)
    .output(z.void())
    .mutation(({ ctx, input }) => startOver(ctx, input.chatId)),

  delete: procedure
    .input(chatInput)
    .output(z.void())
    .mutation(({ ctx, input }) => deleteChat(ctx, input.chatId)),

  search: procedure
    .input(searchInput)
    .output(searchResults)
    .query(({ ctx, input }) => searchChat(ctx, input)),

  export: procedure
    .meta({ description: "Gives a whole chat as text, JSON or SillyTavern's JSON lines." })
    .input(exportInput)
    .output(exportedChat)
    .query(({ ctx, input }) => exportChat(ctx, input)),
});
