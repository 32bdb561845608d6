// What the actions are run on. The largest of each is read from the limit that the product sets on it.
import { eq } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { only } from '#db/sql.ts';
import { bibleLimits } from '#domain/bible/entries.ts';
import { cardSchema } from '#domain/characters/cards/card.ts';
import type { CreationInput } from '#domain/characters/creation.ts';
import { creationLimits, sheetLimits } from '#domain/characters/limits.ts';
import { withValue } from '#domain/characters/paths.ts';
import { writtenFields } from '#domain/characters/sections.ts';
import { blankSheet, type CharacterSheet } from '#domain/characters/sheet.ts';
import type { ReplyLength } from '#domain/characters/vocabulary.ts';
import { chatLimits, memoryLimits } from '#domain/chat/limits.ts';
import { replySizes } from '#domain/chat/style.ts';
import { castLimits, personaLimits } from '#domain/novels/cast.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { partnerLimits } from '#domain/writing/partner.ts';
import { projectLimits } from '#domain/writing/vocabulary.ts';
import { worldOf } from '#domain/writing/world.ts';
import { indexItems } from '#server/features/ai/index.ts';
import { storeImage } from '#server/features/base/index.ts';
import { addCharacter } from '#server/features/characters/index.ts';
import type { Stage } from './stage.ts';

function many<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function briefOf({ either, text }: Stage, isTrpg: boolean): CreationInput {
  const { list, speechExamples } = creationLimits;
  const lines = ({ items, item }: typeof list | typeof speechExamples): string[] =>
    many(either(3, items), () => text(either(15, item.max)));
  return {
    ...{ name: '한서윤', age: 27, gender: 'female', relationship: 'friend' },
    personality: isTrpg ? 'trpg' : 'tsundere',
    additionalTraits: lines(list),
    quirks: lines(list),
    speechExamples: lines(speechExamples),
    occupation: text(either(10, creationLimits.occupation.max)),
    relationshipDetail: text(either(60, creationLimits.relationshipDetail.max)),
    speechPersonality: text(either(60, creationLimits.speechPersonality.max)),
    backgroundStory: text(either(300, creationLimits.backgroundStory.max)),
    overallImpression: text(either(60, creationLimits.overallImpression.max)),
  };
}

function sheetOf({ either, text }: Stage): CharacterSheet {
  return writtenFields.reduce((sheet, field) => {
    if ('max' in field)
      return withValue(sheet, field.path, text(either(Math.ceil(2 * Math.sqrt(field.max)), field.max)));
    const { items, item } = field.kind === 'lines' ? sheetLimits.examples : sheetLimits.list;
    return withValue(
      sheet,
      field.path,
      many(either(3, items), () => text(either(item.max / 10, item.max))),
    );
  }, blankSheet());
}

/** The largest comes from a card, with more lore and a longer note than any prompt takes. */
export async function newCharacter(stage: Stage, index = 0, isTrpg = false): Promise<string> {
  const { either, text, userId } = stage;
  const entries = many(10, () => ({ keys: ['.'], use_regex: true, content: text(400) }));
  const data = {
    character_book: { token_budget: 100_000, entries },
    extensions: { depth_prompt: { prompt: text(4000), depth: 4 } },
  };
  return addCharacter(
    stage,
    {
      ...{
        ownerId: userId,
        name: `인물${index + 1}`,
        age: 27,
        gender: 'female',
        locale: 'ko',
        isActive: true,
      },
      sheet: withValue(sheetOf(stage), 'personality.primary', isTrpg ? 'trpg' : 'tsundere'),
      card: either(null, cardSchema.parse({ data })),
    },
    { hash: (await storeImage(stage, stage.picture)).hash, prompt: '', origin: 'new_character' },
  );
}

export async function newCharacters(stage: Stage, count: number): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) ids.push(await newCharacter(stage, ids.length));
  return ids;
}

export async function newDraft({ api, text }: Stage, novelId: string, length: number): Promise<string> {
  const { id } = await api.studio.episodes.create({ novelId });
  const { draft } = await api.studio.episodes.get({ id });
  await api.studio.episodes.save({ id, baseVersion: draft.version, title: '제목', text: text(length) });
  return id;
}

/** As many episodes as one `bible-backfill` price covers. */
export async function newBacklog(stage: Stage): Promise<{ novelId: string; episodeIds: string[] }> {
  const { api, either, text } = stage;
  const { episodesPerPrice, backlogCharactersPerPrice } = bibleLimits;
  const { novelId } = await api.aiProjects.create({
    title: text(either(15, novelLimits.title)),
    description: text(either(300, novelLimits.description)),
    goal: text(either(100, projectLimits.goal)),
    genres: ['fantasy'],
    freeSchedule: true,
  });
  const episodeIds: string[] = [];
  while (episodeIds.length < episodesPerPrice)
    episodeIds.push(
      await newDraft(stage, novelId, either(5000, backlogCharactersPerPrice / episodesPerPrice)),
    );
  return { novelId, episodeIds };
}

interface Serial {
  novelId: string;
  /** The latest, which is published. */
  episodeId: string;
  characterIds: string[];
}

async function newSerial(stage: Stage): Promise<Serial> {
  const { api, either, text } = stage;
  const { novelId, episodeIds } = await newBacklog(stage);
  const characterIds = await newCharacters(stage, either(4, castLimits.members));
  await api.cast.add({ novelId, characterIds });
  for (const [index, characterId] of characterIds.entries())
    await api.cast.approve({
      ...{ novelId, characterId, name: `배역${index + 1}` },
      description: text(either(100, personaLimits.description)),
      personality: text(either(150, personaLimits.personality)),
      speech: text(either(100, personaLimits.speech)),
    });
  const pairs = characterIds.flatMap((fromId, at) =>
    characterIds.slice(at + 1).map((toId) => ({ fromId, toId })),
  );
  for (const pair of pairs.slice(0, castLimits.relationships))
    await api.cast.relate({
      ...{ novelId, ...pair },
      label: text(either(5, castLimits.relationshipLabel)),
      description: text(either(60, castLimits.relationshipDescription)),
    });
  await api.aiProjects.saveWorld({
    ...{ novelId, ...worldOf(() => text(either(200, projectLimits.worldSection))) },
    request: text(either(50, projectLimits.request)),
  });
  await api.partner.save({
    novelId,
    outline: many(either(5, partnerLimits.beats - partnerLimits.planned.max), () =>
      text(either(100, partnerLimits.beat)),
    ).join('\n'),
    style: text(either(400, partnerLimits.style)),
  });
  for (const id of episodeIds) {
    await api.studio.episodes.publish({ id, isFree: true });
    await stage.tasks.idle();
  }
  return { novelId, episodeId: only(episodeIds.slice(-1)), characterIds };
}

const serials = new WeakMap<Stage, Promise<Serial>>();

/** A project with a cast, a world and a story bible, which the actions share. */
export function serialOf(stage: Stage): Promise<Serial> {
  const serial = serials.get(stage) ?? newSerial(stage);
  serials.set(stage, serial);
  return serial;
}

const usualMessage = { short: 60, medium: 120, long: 200 };

/** The lengths of the member's messages and of the replies. */
export function exchangeOf({ either }: Stage, length: ReplyLength): { message: number; reply: number } {
  const { characters, maxTokens } = replySizes[length];
  return {
    message: either(usualMessage[length], chatLimits.message.max),
    reply: either(characters, Math.floor(0.9 * maxTokens)),
  };
}

/** More than the prompt's window holds, so that older ones are recalled. */
const pastMessages = 56;
const summarised = 40;

/** Gives a chat a past, with a summary and facts. */
export async function fillChat(
  stage: Stage,
  conversationId: string,
  speakerIds: string[],
  length: ReplyLength,
): Promise<void> {
  const { db, either, text, clock } = stage;
  const { message, reply } = exchangeOf(stage, length);
  const createdAt = clock.now();
  await db.delete(messages).where(eq(messages.conversationId, conversationId));
  const past = many(pastMessages, (index) => {
    const speakerId = index % 2 ? speakerIds[(index >> 1) % speakerIds.length] : undefined;
    // Recall takes only an excerpt of an old message, so these need not be any longer.
    const most = index < summarised ? 500 : Infinity;
    return {
      ...{ id: crypto.randomUUID(), conversationId, seq: index + 1, speakerId, createdAt },
      sender: speakerId ? ('character' as const) : ('user' as const),
      status: 'done' as const,
      text: text(either(speakerId ? reply : message, Math.min(most, speakerId ? reply : message))),
    };
  });
  await db.insert(messages).values(past);
  await indexItems(
    stage,
    conversationId,
    past.map(({ id, seq, sender, text }) => ({ id, position: seq, speaker: sender, at: createdAt, text })),
  );
  const summary = { conversationId, createdAt, kind: 'summary' as const, fromSeq: 1 };
  await db.insert(memories).values([
    { ...summary, toSeq: summarised, text: text(either(1000, memoryLimits.summary.max)) },
    ...either([], [{ ...summary, toSeq: 1, byUser: true, text: text(memoryLimits.summary.max) }]),
    ...many(either(20, 40), () => ({
      ...{ conversationId, createdAt, kind: 'fact' as const },
      text: text(either(30, memoryLimits.fact.max)),
    })),
  ]);
  await db
    .update(conversations)
    .set({
      lastSeq: pastMessages,
      replyStyle: { length, manner: length === 'short' ? 'messenger' : 'prose' },
      personaAbout: text(either(100, chatLimits.personaAbout.max)),
      note: either('', text(chatLimits.note.max)),
    })
    .where(eq(conversations.id, conversationId));
}
