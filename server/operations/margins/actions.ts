// Every paid action, run through its real procedure. To price a new one, add its line to `paid`.
import { bibleLimits } from '#domain/bible/entries.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { replyLengths, type ReplyLength } from '#domain/characters/vocabulary.ts';
import { chatLimits, groupLimits } from '#domain/chat/limits.ts';
import type { EntryPoint } from '#domain/money.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { ownStyle } from '#domain/novels/styles.ts';
import { premiumTierId } from '#domain/tiers.ts';
import { partnerLimits } from '#domain/writing/partner.ts';
import { projectLimits } from '#domain/writing/vocabulary.ts';
import type { Case, Measured, Tally } from '#server/features/site/index.ts';
import type { Services } from '#server/platform/context.ts';
import {
  briefOf,
  exchangeOf,
  fillChat,
  newBacklog,
  newCharacter,
  newCharacters,
  newDraft,
  serialOf,
} from './inputs.ts';
import { setStage, type Stage } from './stage.ts';

/** Prepares its input, and measures the action itself. */
type Run = (stage: Stage) => Promise<Tally>;
type Action = Omit<Case, 'entryPoint'> & { run: Run };

const request = (): { requestId: string } => ({ requestId: crypto.randomUUID() });
const region = { x: 0, y: 0, width: 0.5, height: 0.5 };

function draw({ api, either, text }: Stage, id: string, mode: 'edit' | 'redraw'): Promise<unknown> {
  const wish = {
    request: text(either(30, portraitLimits.request.max)),
    regions: either(undefined, [region]),
  };
  return api.characters.draw({ ...request(), ...wish, id, mode });
}

/** With the two free regenerations that it comes with. */
function creation(isTrpg: boolean): Run {
  return (stage) =>
    stage.measure(async () => {
      const { api, tasks } = stage;
      const { generationId } = await api.characters.create({ ...request(), ...briefOf(stage, isTrpg) });
      await tasks.idle();
      const id = (await api.generations.get({ id: generationId })).result?.id ?? '';
      await api.characters.regenerate({ ...request(), id });
      await draw(stage, id, 'edit');
    });
}

function onCharacter(act: (stage: Stage, id: string) => Promise<unknown>, isTrpg = false): Run {
  return async (stage) => {
    const id = await newCharacter(stage, 0, isTrpg);
    return stage.measure(() => act(stage, id));
  };
}

const regeneration = (isTrpg: boolean): Run =>
  onCharacter(({ api }, id) => api.characters.regenerate({ ...request(), id }), isTrpg);

function onSerial(
  act: (stage: Stage, serial: Awaited<ReturnType<typeof serialOf>>) => Promise<unknown>,
): Run {
  return async (stage) => {
    const serial = await serialOf(stage);
    return stage.measure(() => act(stage, serial));
  };
}

/** With a day's free reruns. */
function aid(name: 'enhanceWorld' | 'generateRelationships'): Run {
  return onSerial(async ({ api, tasks, recorder }, { novelId }) => {
    await api.aiProjects[name]({ ...request(), novelId });
    await tasks.idle();
    recorder.times = projectLimits.freeRerunsPerDay;
    await api.aiProjects[name]({ ...request(), novelId });
  });
}

const illustration = onSerial(({ api, either, text }, { characterIds, ...place }) =>
  api.illustrations.draw({
    ...{ ...request(), ...place, use: 'episode' },
    characterIds: characterIds.slice(0, either(1, aiLimits.illustrationCast)),
    wish: text(either(50, aiLimits.illustrationWish)),
  }),
);

const episode = onSerial(({ api, either, text, recorder }, { novelId, characterIds }) =>
  api.aiEpisodes.start({
    ...{ ...request(), novelId, characterIds: characterIds.slice(0, aiLimits.cast) },
    length: (recorder.answerLength = either<number>(aiLimits.length.usual, aiLimits.length.max)),
    direction: text(either(200, aiLimits.direction)),
  }),
);

/** The largest is in the author's own style, which is longer than any instruction. */
function enhancement(typical: number, largest: number): Run {
  return onSerial(({ api, either, text, recorder }, { episodeId }) =>
    api.enhancements.start({
      ...{ ...request(), episodeId, before: text(aiLimits.surroundings), after: text(aiLimits.surroundings) },
      passage: text((recorder.answerLength = either(typical, largest))),
      style: either(undefined, ownStyle),
    }),
  );
}

const instructionOf = ({ either, text }: Stage): string => text(either(30, partnerLimits.instruction));

function atCursor(task: 'continue' | 'brainstorm', before: number, length?: number): Run {
  return onSerial((stage, { episodeId }) => {
    stage.recorder.answerLength = length ?? 0;
    return stage.api.enhancements.start({
      ...{ ...request(), episodeId, task, length, instruction: instructionOf(stage) },
      before: stage.text(before),
      after: stage.either('', stage.text(aiLimits.surroundings)),
    });
  });
}

const outlinePlan = (episodes: number): Run =>
  onSerial((stage, { novelId }) =>
    stage.api.partner.planOutline({ ...request(), novelId, episodes, instruction: instructionOf(stage) }),
  );

function styleLearning(characters: number): Run {
  return async (stage) => {
    const plan = { title: '문체', description: '문체', freeSchedule: true };
    const { novelId } = await stage.api.aiProjects.create({ ...plan, genres: ['fantasy'] });
    await newDraft(stage, novelId, characters);
    return stage.measure(() => stage.api.partner.learnStyle({ ...request(), novelId }));
  };
}

function onDraft(
  act: (stage: Stage, episodeId: string) => Promise<unknown>,
  typical: number,
  largest: number,
): Run {
  return async (stage) => {
    const episodeId = await newDraft(stage, (await serialOf(stage)).novelId, stage.either(typical, largest));
    return stage.measure(() => act(stage, episodeId));
  };
}

const check = (typical: number, largest: number): Run =>
  onDraft(({ api }, episodeId) => api.bible.check({ ...request(), episodeId }), typical, largest);

const backfill: Run = async (stage) => {
  const { novelId } = await newBacklog(stage);
  return stage.measure(() => stage.api.bible.backfill({ ...request(), novelId }));
};

const tarot = onCharacter(async ({ api, either, text }, characterId) => {
  const question = text(either(30, chatLimits.tarotQuestion.max));
  const { id } = await api.tarot.draw({ characterId, question, spread: 'three' });
  await api.tarot.read({ ...request(), id });
});

type Kind = NonNullable<Case['chat']>;

async function newChat(stage: Stage, kind: Kind): Promise<{ chatId: string; characterIds: string[] }> {
  const { api, either } = stage;
  if (kind === 'novel') {
    // With one character, no second reply shares the turn's background work.
    const { episodeId, characterIds: cast } = await serialOf(stage);
    const characterIds = cast.slice(0, either(1, groupLimits.members.max));
    const { id: groupId } = await api.groups.enterNovel({ episodeId, characterIds, forceNew: true });
    return {
      chatId: groupId,
      characterIds: (await api.groups.open({ groupId })).members.map(({ id }) => id),
    };
  }
  const characterIds = await newCharacters(stage, kind === 'group' ? either(3, groupLimits.members.max) : 1);
  const chatId = kind === 'group' ? (await api.groups.create({ characterIds })).id : (characterIds[0] ?? '');
  return { characterIds, chatId };
}

/** The largest turns are all alike, and a shorter sitting only makes its cold start weigh more. */
export const turnsInSitting = { typical: 10, largest: 4 };

/** A sitting whose first turn misses the cache. The turn before it, which sets its first price, is the last of an earlier one. */
function sitting(kind: Kind, length: ReplyLength): Action {
  async function run(stage: Stage): Promise<Tally> {
    const { api, recorder, text, tasks } = stage;
    const { chatId, characterIds } = await newChat(stage, kind);
    await api.chat.setTier({ chatId, tierId: premiumTierId });
    await fillChat(stage, (await api.chat.settings({ chatId })).conversationId ?? '', characterIds, length);
    const sizes = exchangeOf(stage, length);
    recorder.answerLength = sizes.reply;

    async function takeTurn(): Promise<void> {
      const { steps, freeTurns } = await api.chat.tiers({ chatId });
      const turn = { id: crypto.randomUUID(), message: text(sizes.message) };
      const before = recorder.replies;
      await (kind === 'character'
        ? api.chat.send({ ...turn, characterId: chatId })
        : api.groups.send({ ...turn, groupId: chatId }));
      await tasks.idle();
      const replies = recorder.replies - before;
      recorder.add({ steps: steps * replies, freeTurns: freeTurns[length] * replies });
    }
    await takeTurn();
    return stage.measure(async () => {
      for (let turn = 0; turn < stage.either(turnsInSitting.typical, turnsInSitting.largest); turn++)
        await takeTurn();
    });
  }
  return { chat: kind, length, royalty: kind === 'novel' ? 'author' : 'creator', run };
}

const noModel: Run = () => Promise.resolve({ units: 1 });
const ends = ['short', 'long'] as const;
const { before, brainstorm, continuation, planned, sample } = partnerLimits;
const checkUnit = bibleLimits.checkCharactersPerPrice;

/** What is priced by size has a row for one unit, where it earns least, and a `long` one for several. */
const paid: Record<EntryPoint, Action[]> = {
  'character-create-normal': [{ run: creation(false) }],
  'character-create-trpg': [{ run: creation(true) }],
  'character-regenerate-normal': [{ run: regeneration(false) }],
  'character-regenerate-trpg': [{ run: regeneration(true) }],
  'character-image-regenerate': [{ run: onCharacter((stage, id) => draw(stage, id, 'edit')) }],
  'image-generation-start': [{ run: onCharacter((stage, id) => draw(stage, id, 'redraw')) }],
  'novel-illustration': [{ run: illustration }],
  'character-chat-start': [{ run: noModel }],
  'chat-turn': [
    ...replyLengths.map((length) => sitting('character', length)),
    ...ends.map((length) => sitting('group', length)),
    ...ends.map((length) => sitting('novel', length)),
  ],
  'tarot-reading': [{ run: tarot }],
  'world-enhance': [{ run: aid('enhanceWorld') }],
  'relationships-generate': [{ run: aid('generateRelationships') }],
  'ai-episode': [{ run: episode }],
  'continuity-check': [
    { run: check(aiLimits.length.usual, checkUnit) },
    { run: check(2 * checkUnit, 3 * checkUnit), length: 'long' },
  ],
  'bible-backfill': [{ run: backfill }],
  'partial-enhance': [
    { run: enhancement(200, aiLimits.passagePerPrice) },
    { run: enhancement(2 * aiLimits.passagePerPrice, aiLimits.passage), length: 'long' },
  ],
  'continue-writing': [
    { run: atCursor('continue', before.continue, continuation.perPrice) },
    { run: atCursor('continue', before.continue, continuation.max), length: 'long' },
  ],
  brainstorm: [
    { run: atCursor('brainstorm', brainstorm.perPrice) },
    { run: atCursor('brainstorm', before.brainstorm), length: 'long' },
  ],
  'outline-plan': [{ run: outlinePlan(planned.usual) }, { run: outlinePlan(planned.max), length: 'long' }],
  'style-learn': [
    { run: styleLearning(sample.perPrice) },
    { run: styleLearning(sample.max), length: 'long' },
  ],
  'episode-purchase': [{ run: noModel, royalty: 'seller' }],
  tip: [{ run: noModel, royalty: 'seller' }],
};

/** The dearest of the day's free calls, and of the reruns that a project keeps. */
const free: Record<keyof Measured['free'], Run> = {
  call: onDraft(
    ({ api }, episodeId) => api.bible.update({ episodeId }),
    aiLimits.length.usual,
    episodeLimits.characters,
  ),
  reruns: onSerial(async ({ api, recorder, tasks }, { novelId }) => {
    recorder.times = projectLimits.freeRerunsPerDay;
    await api.aiProjects.enhanceWorld({ ...request(), novelId });
    await tasks.idle();
    await api.aiProjects.generateRelationships({ ...request(), novelId });
  }),
};

/** Give it a scratch site, which it changes. */
export async function measureActions(services: Services): Promise<Measured> {
  const actions = Object.entries(paid).flatMap(([entryPoint, cases]) =>
    cases.map(({ run, ...rest }) => ({ run, row: { entryPoint: entryPoint as EntryPoint, ...rest } })),
  );
  const typical = await setStage(services, 'typical');
  const usual: Tally[] = [];
  for (const { run } of actions) usual.push(await run(typical));

  const largest = await setStage(services, 'largest');
  const rows: Measured['rows'] = [];
  for (const [index, { run, row }] of actions.entries())
    rows.push({ ...row, typical: usual[index] ?? { units: 0 }, largest: await run(largest) });
  return { rows, free: { call: await free.call(largest), reruns: await free.reruns(largest) } };
}
