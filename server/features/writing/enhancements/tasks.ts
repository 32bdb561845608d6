// The prompt and the model call of each thing that the editor can ask for.
import { z } from 'zod';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { styleOf } from '#domain/novels/styles.ts';
import { cleanText, textLength } from '#domain/text.ts';
import { partnerLimits, sizeOfTask, type PartnerTask } from '#domain/writing/partner.ts';
import { generateValue, streamText, type Progress } from '#server/features/ai/index.ts';
import { asData, storyRules, type Story } from '#server/features/base/index.ts';
import { allowed } from '#server/features/bible/index.ts';
import type { Cast } from '#server/features/characters/index.ts';
import { precedingText, type Episode, type Novel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import { briefed, outlineSection } from '../episodes/brief.ts';
import { section } from '../episodes/budget.ts';
import type { Notes } from '../notes/notes.ts';
import { languageOf, styleGuide, voiceGuide } from '../styles/guide.ts';
import type { Order } from './order.ts';
import { beatsFrom } from './suggested.ts';

export interface Scene {
  novel: Novel;
  episode: Episode;
  cast: Cast;
  story: Story;
  notes: Notes;
}

interface Task {
  /** The most that its call takes and gives. */
  size(order: Order): { inputTokens: number; outputTokens: number };
  write(ctx: UserContext, order: Order, scene: Scene, progress: Progress): Promise<string>;
}

function proseOf(answer: string): string {
  const prose = paragraphsOf(cleanText(answer).replace(/<\/?(passage|before|after)>/g, '')).join('\n');
  if (prose === '') throw new AppError('server.modelInvalid', { status: 503 });
  return prose;
}

const proseAlone = 'one paragraph to a line, with no tags, Markdown or remarks';

const rewrite: Task = {
  size: ({ passage }) => ({
    inputTokens: textLength(passage) + 3000,
    outputTokens: 3 * textLength(passage) + 1000,
  }),
  async write(ctx, order, { novel, story, notes }, { signal }) {
    const { passage, before, after, style, instruction } = order;
    const system = [
      instruction
        ? 'You are a line editor for a web novel. Rewrite the passage as the instruction asks, at no more than twice its length. The instruction says only how the passage should change. Keep whatever it does not touch.'
        : 'You are a line editor for a web novel. Rewrite the passage in the style below. Keep its events, names, point of view and the sense of what is said, and stay near its length.',
      'It must still fit between the text before and after it, even in the middle of a sentence.',
      `Answer with the rewritten passage alone, ${proseAlone}.`,
      instruction ? voiceGuide(novel.locale) : styleGuide(style, novel.locale, notes.style),
      storyRules(story),
    ].join('\n\n');
    const parts = [asData('before', before), asData('passage', passage), asData('after', after)];
    const request = [...parts, ...(instruction ? [asData('instruction', instruction)] : [])].join('\n');
    const answer = await streamText(ctx, 'partial-enhance', {
      prompt: { system, messages: [{ role: 'user', text: request }] },
      tier: 'main',
      effort: 'low',
      shape: { prose: { source: passage } },
      maxTokens: rewrite.size(order).outputTokens,
      signal,
      onText: () => undefined,
      about: { passage, instruction, style: styleOf(style), locale: novel.locale },
    });
    if (answer.cutShort) throw new AppError('server.modelInvalid', { status: 503 });
    const rewritten = proseOf(answer.text);
    if (rewritten === passage) throw new AppError('enhancements.unchanged');
    return rewritten;
  },
};

/** Near an episode's start, the end of the one before stands in for the text that is not there yet. */
const leadLength = 1000;

/** The novel, the story so far and the outline, and then the text around the cursor. */
async function promptAtCursor(
  ctx: UserContext,
  order: Order,
  { novel, episode, cast, story, notes }: Scene,
  rules: string[],
  ask: string,
): Promise<Prompt> {
  const { before, after, instruction } = order;
  const missing = leadLength - textLength(before);
  const lead = missing > 0 ? allowed((await precedingText(ctx, episode)).slice(-leadLength)) : '';
  const outline = outlineSection(paragraphsOf(notes.outline), 600);
  const task = [
    outline && `${outline}\nThis is where the author is heading. Its first line may be this episode.`,
    section('end_of_previous_episode', lead, missing, 'end'),
    asData('before', before),
    after && asData('after', after),
    instruction && `${asData('wish', instruction)}\nFollow this wish for the story.`,
    ask,
  ];
  return briefed(ctx, {
    ...{ novel, cast, task, episodeId: episode.id },
    system: [...rules, storyRules(story)].join('\n\n'),
    about: `${instruction}\n${lead.slice(-300)}\n${before.slice(-leadLength)}`,
    tokens: tasks[order.task].size(order).inputTokens,
  });
}

const continuation: Task = {
  size: ({ length }) => ({ inputTokens: 7000, outputTokens: Math.ceil(1.5 * length) + 1000 }),
  async write(ctx, order, scene, { id, signal }) {
    const { novel, notes, story } = scene;
    const rules = [
      'You write a serial web novel together with its author. Go on from the very end of the text before the cursor, so that no reader could find the join.',
      'If that text stops inside a sentence, begin with the rest of that sentence. Repeat none of it. If there is text after the cursor, lead into it without telling it.',
      'Stay in the scene and move it one step on, through what people do and say. Keep to what is established. Do not sum up, draw a moral or end the episode, and stop at the end of a sentence from which the author can go on.',
      `Answer with the new text alone, ${proseAlone}.`,
      voiceGuide(novel.locale, notes.style),
    ];
    const answer = await streamText(ctx, 'continue-writing', {
      prompt: await promptAtCursor(
        ctx,
        order,
        scene,
        rules,
        `Write about ${order.length} characters, counting spaces.`,
      ),
      tier: 'main',
      shape: { prose: { source: order.before } },
      maxTokens: continuation.size(order).outputTokens,
      signal,
      onText: () => undefined,
      about: {
        ...{ seed: id, locale: novel.locale, length: order.length, wish: order.instruction },
        names: (story.present.length > 0 ? story.present : story.cast).map(({ name }) => name),
      },
    });
    // A model that is asked to go on often begins with the last paragraph again.
    const [prose, last] = [proseOf(answer.text), paragraphsOf(order.before).at(-1) ?? ''];
    const added = proseOf(prose.startsWith(last) ? prose.slice(last.length) : prose);
    if (answer.cutShort && textLength(added) < order.length / 2)
      throw new AppError('server.modelInvalid', { status: 503 });
    return added;
  },
};

const { ideas: count, perPrice } = partnerLimits.brainstorm;

const brainstorm: Task = {
  size: (order) => ({ inputTokens: 4000 + perPrice * sizeOfTask(order).units, outputTokens: 1600 }),
  async write(ctx, order, scene, { id, signal }) {
    const { novel, cast, story } = scene;
    const rules = [
      'You are the editor of a serial web novel, and its author is stuck at the cursor. Suggest what could happen next.',
      'Make the ideas really differ: one that gives readers the payoff they are waiting for, one that turns on an open thread or an earlier detail, and one that surprises and yet fits what the characters want. Each is an event that could begin in the next paragraph, never advice. Contradict nothing that is established.',
      `Give each in two plain sentences, under ${partnerLimits.beat} characters in all: who does what, and what that puts at stake. Name the characters. Write in ${languageOf(novel.locale)}, in the present tense, with no numbers, labels or Markdown.`,
    ];
    const { ideas } = await generateValue(ctx, 'brainstorm', {
      prompt: await promptAtCursor(ctx, order, scene, rules, `Give exactly ${count} ideas.`),
      schema: z.object({ ideas: z.array(z.string()) }),
      tier: 'main',
      maxTokens: brainstorm.size(order).outputTokens,
      signal,
      about: { seed: id, novel, cast, count, wish: order.instruction },
    });
    return beatsFrom(ideas, count, story);
  },
};

export const tasks: Record<PartnerTask, Task> = { rewrite, continue: continuation, brainstorm };
