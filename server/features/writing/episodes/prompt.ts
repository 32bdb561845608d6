import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { documentText } from '#domain/novels/document.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { asData, isMinor, storyRules } from '#server/features/base/index.ts';
import { allowed } from '#server/features/bible/index.ts';
import { draftOf, ownEpisode, precedingText } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import { styleGuide } from '../styles/guide.ts';
import { briefOf, outlineSection } from './brief.ts';
import { clip, section } from './budget.ts';
import { scriptOf } from './chat-lines.ts';
import type { Material } from './material.ts';
import type { Order } from './order.ts';

/** For every request of an episode, however long the novel is. */
export const promptBudget = 16_000;
/** Kept free for a continuation: the end of what was written, and the words that ask for more. */
const continuation = { written: 1500, asking: 200 };

function systemOf({ style }: Order, { novel, story, notes }: Material): string {
  return [
    'You write one episode of a serial web novel for its author.',
    'Keep to what the story has established, give each character their own way of speaking, and pick up where the text before ends without retelling it.',
    'Answer with a first line of "# " and a short title with no episode number, then the prose, one paragraph to a line. No other Markdown, and no remarks to the author.',
    styleGuide(style, novel.locale, notes.style),
    storyRules(story),
  ].join('\n\n');
}

function taskOf({ direction, beat, length }: Order, { chat, story }: Material): string {
  const parts = [
    chat && asData('chat', scriptOf(chat)),
    chat &&
      'Retell this chat as a scene of the novel. Keep its events and its best lines, and turn the text between asterisks into narration.',
    beat && `${asData('outline_of_this_episode', beat)}\nThe episode tells this, and ends where it does.`,
    direction && `${asData('direction', direction)}\nThe episode follows this direction.`,
    [...story.present, ...story.cast].some(({ age }) => isMinor(age)) && 'Some of the characters are minors.',
    `Write about ${length} characters, counting spaces.`,
  ];
  return parts.filter(Boolean).join('\n');
}

/** The author's own words go in whole. The rest shares what they leave, and the story so far takes the remainder. */
export async function composePrompt(
  ctx: UserContext,
  order: Order,
  material: Material,
): Promise<{ prompt: Prompt; recalled: string | undefined }> {
  const { episodeId } = order;
  const system = systemOf(order, material);
  const task = taskOf(order, material);
  const room = promptBudget - continuation.written - continuation.asking - estimateTokens(system + task);

  const { episode } = await ownEpisode(ctx, episodeId);
  const begun = allowed(documentText((await draftOf(ctx, episodeId)).document));
  const lead = begun
    ? section('this_episode_so_far', begun, 0.15 * room, 'end')
    : section('end_of_previous_episode', allowed(await precedingText(ctx, episode)), 0.15 * room, 'end');
  const { novel, cast, story, chat, notes } = material;
  const beats = paragraphsOf(notes.outline);
  const later = outlineSection(beats.slice(beats.indexOf(order.beat ?? '') + 1), 0.1 * room);
  const ahead = later && `${later}\nThese come later. Lay the ground for them, but do not tell them yet.`;
  const about = [
    order.beat,
    order.direction,
    ...story.present.map(({ name }) => name),
    chat && scriptOf(chat),
  ];
  const subject = { novel, cast, episodeId, about: about.filter(Boolean).join('\n') };
  const { parts, recalled } = await briefOf(ctx, subject, room, `${ahead}\n${lead}`);
  const request = [...parts, ahead, lead, task].filter(Boolean).join('\n');
  return { prompt: { system, messages: [{ role: 'user', text: request }] }, recalled };
}

export function continuing(prompt: Prompt, written: string, charactersLeft: number): Prompt {
  const amount =
    charactersLeft > 0 ? `Write about ${charactersLeft} more characters, and` : 'In a few paragraphs,';
  return {
    ...prompt,
    messages: [
      ...prompt.messages,
      { role: 'assistant', text: clip(written.trimEnd(), continuation.written, 'end') },
      {
        role: 'user',
        text: `The episode is not finished. Go on from the next paragraph, with no title and without repeating anything. ${amount} bring it to its end.`,
      },
    ],
  };
}
