import type { RecallTrace } from '#db/schema/chat/chat.ts';
import type { CardData } from '#domain/characters/cards/card.ts';
import { styleOf } from '#domain/chat/style.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import { localeNames, type Locale } from '#domain/locale.ts';
import { truncate } from '#domain/text.ts';
import {
  asData,
  chatRules,
  isMinor,
  makeTextsSafe,
  romanceAllowed,
  sheetForUser,
  suggestsSelfHarm,
  type Ages,
} from '#server/features/base/index.ts';
import { guideId, sheetShownTo } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { ChatTurn } from '#server/providers/model/purposes.ts';
import type { Prompt, PromptMessage } from '#server/providers/model/types.ts';
import { settingOf, userNameIn } from '../conversation.ts';
import { linesBetween, type Line } from '../memory/lines.ts';
import { recollect } from '../memory/recollect.ts';
import type { Partner } from '../partner.ts';
import { agesIn, type Scene } from '../scene.ts';
import { statusOf } from '../status.ts';
import type { ReplyPlace } from '../views.ts';
import { craftOf, measureOf, narratorVoice, voice } from './craft.ts';
import { fromOutside, nothingOutside } from './elsewhere.ts';
import { loreForTurn, noLore, withNotes } from './lore/for-turn.ts';
import { describeCharacter, secrecy } from './sheet.ts';
import { directionsOf, noteOf, ownWordsIn, type Steering } from './steering.ts';
import { covers, recentLines } from './window.ts';

export interface Composed {
  prompt: Prompt;
  trace: RecallTrace;
  about: ChatTurn;
}

const contextLines = 2;
const quoteLength = 400;

const fullFormats = new Map<string, Intl.DateTimeFormat>();

function inFull(moment: Date, timeZone: string): string {
  const format =
    fullFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'full', timeStyle: 'short' });
  fullFormats.set(timeZone, format);
  return format.format(moment);
}

/** An adult's card was not written with minors in mind, and cannot be cleaned field by field as a sheet can. */
function isCardFit(ages: Ages, { character }: Partner): boolean {
  return romanceAllowed(ages) || isMinor(character.age);
}

/** The part that is cached. It stays the same from turn to turn, unless lore that asks for a place in it comes or goes. */
export function systemPrompt(
  ctx: UserContext,
  scene: Scene,
  speaker: Partner,
  card?: CardData,
  { blocks } = noLore,
  craft = speaker.character.story ? narratorVoice : voice,
): string {
  const conversation = { ...scene.conversation, ...ownWordsIn(ctx, scene) };
  const ages = agesIn(ctx, scene.cast);
  const userName = userNameIn(ctx, conversation);
  const { sheet, secret, story } = speaker.character;
  const fit = <Texts>(texts: Texts): Texts =>
    isCardFit(ages, speaker) ? texts : makeTextsSafe(Math.min(ages.characterAge, ages.userAge), texts);
  const character = {
    ...speaker.character,
    sheet: sheetForUser(sheet, ages),
    secret: fit(secret),
    story: fit(story),
  };
  const fitCard = isCardFit(ages, speaker) ? card : undefined;
  const described = describeCharacter(character, fitCard, settingOf(ctx, character, conversation, fitCard));
  return [
    craft,
    blocks.beforeCharacter,
    asData('character', described.character),
    described.secret && `${asData('secret', described.secret)}\n${secrecy}`,
    blocks.afterCharacter,
    blocks.beforeExamples,
    described.examples && asData('example_dialogues', described.examples),
    blocks.afterExamples,
    asData('user_name', userName),
    conversation.personaAbout && asData('about_the_user', conversation.personaAbout),
    scene.setting?.(speaker),
    scene.place,
    chatRules(ages),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function toPromptMessage(scene: Scene, speaker: Partner, line: Line): PromptMessage {
  if (line.speakerId === speaker.character.id) return { role: 'assistant', text: line.text };
  const isNamed = scene.conversation.kind !== 'character';
  return { role: 'user', text: isNamed ? asData('message', `${line.speaker}: ${line.text}`) : line.text };
}

/** Judged by all that the user has lately written, so that one borrowed phrase does not empty the cache. */
export function languageOf(history: Line[], fallback: Locale): Locale {
  const written = history.flatMap(({ speakerId, text }) => (speakerId ? [] : text.slice(0, 200)));
  return detectLocale(written.join(' '), fallback);
}

/** What the user is replying to, if the speaker was there to hear it. */
async function quotedBy(
  ctx: UserContext,
  scene: Scene,
  speaker: Partner,
  asked: Line | undefined,
): Promise<string> {
  const seq = asked?.replyToSeq;
  if (!seq || !covers(scene.presenceOf(speaker.character.id), seq)) return '';
  const [quoted] = await linesBetween(ctx, scene.conversation.id, { from: seq, to: seq });
  return quoted
    ? asData('user_is_replying_to', `${quoted.speaker}: ${truncate(quoted.text, quoteLength)}`)
    : '';
}

/** Stable text first, then the latest messages, then all that changes with each turn. Every part has its own budget. */
export async function composePrompt(
  ctx: UserContext,
  scene: Scene,
  speaker: Partner,
  reply: ReplyPlace,
  steering: Steering = {},
  unsaved?: Line,
): Promise<Composed> {
  const { clock, config, locale } = ctx;
  const { character } = speaker;
  const here = { id: reply.conversationId, ranges: scene.presenceOf(character.id) };
  const [history, { elsewhere, card, tone }] = await Promise.all([
    recentLines(ctx, reply, here.ranges, { begun: steering.begun, unsaved }),
    scene.story ? nothingOutside : fromOutside(ctx, speaker, here.id),
  ]);

  const asked = history.findLast(({ speakerId }) => speakerId === null);
  const earlier = history.filter(({ seq }) => seq < (asked?.seq ?? reply.seq));
  const [memory, quoted, story, status] = await Promise.all([
    recollect(ctx, {
      here,
      elsewhere,
      asked: asked ?? { seq: reply.seq, text: '' },
      context: earlier
        .slice(-contextLines)
        .map(({ text }) => text)
        .join('\n'),
      isDated: scene.conversation.knowsTime,
      inView: new Set(history.map(({ id }) => id)),
    }),
    quotedBy(ctx, scene, speaker, asked),
    scene.story?.(asked?.text ?? ''),
    statusOf(ctx, speaker, reply.seq),
  ]);

  const ages = agesIn(ctx, scene.cast);
  const lore = card
    ? await loreForTurn(ctx, reply, card, {
        recent: history.map(({ text }) => text),
        setting: { ...settingOf(ctx, character, scene.conversation, card), turn: reply.seq - 1 },
        opening: scene.conversation.opening,
        youngest: Math.min(ages.characterAge, ages.userAge),
        hasNote: isCardFit(ages, speaker),
      })
    : noLore;
  const { name, age, sheet } = character;
  const style = styleOf(scene.conversation, scene.cast);
  const language = languageOf(history, locale);
  const volatile = [
    '(Notes for your next reply. The user did not write this and cannot see it.)',
    lore.blocks.withNotes,
    story?.text,
    memory.text,
    quoted,
    character.story ? status.length > 0 && asData('status', JSON.stringify(status)) : tone,
    scene.conversation.knowsTime
      ? `It is now ${inFull(clock.now(), config.timeZone)}.`
      : "The story keeps its own time. Today's real date and hour are no part of it.",
    `If the user's language is unclear, use ${localeNames[locale]}.`,
    noteOf(ctx, scene),
    // A remark says itself how long it is to be.
    !steering.direction && measureOf(style, language),
    ...directionsOf(steering),
  ];
  return {
    prompt: {
      system: systemPrompt(
        ctx,
        scene,
        speaker,
        card,
        lore,
        craftOf(style.manner, language, character.story !== null),
      ),
      messages: [
        ...withNotes(
          history.map((line) => toPromptMessage(scene, speaker, line)),
          lore.notes,
        ),
        ...(steering.begun ? [{ role: 'assistant', text: steering.begun } as const] : []),
      ],
      volatile: volatile.filter(Boolean).join('\n\n'),
    },
    trace: { ...memory.trace, ...lore.trace },
    about: {
      seed: reply.id,
      locale,
      // The demo quotes the texts that it is given.
      character: {
        name,
        age,
        sheet: { ...sheetShownTo(ctx.user, character), relationships: sheet.relationships },
      },
      people: character.story?.people.map(({ name, age }) => ({ name, age })),
      isGuide: character.id === guideId,
      isGroup: scene.conversation.kind !== 'character',
      userName: userNameIn(ctx, scene.conversation),
      romance: romanceAllowed(ages),
      needsHelp: suggestsSelfHarm(asked?.text ?? ''),
      history,
      style,
      hint: steering.hint,
      begun: steering.begun,
      remembered: memory.best,
      storyNotes: story?.notes,
    },
  };
}
