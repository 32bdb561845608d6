import { documentText } from '#domain/novels/document.ts';
import { truncate } from '#domain/text.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { asData, isMinor, storyRules } from '#server/features/base/index.ts';
import { allowed, storyContext } from '#server/features/bible/index.ts';
import { trpgInWords, type Cast, type CastMember } from '#server/features/characters/index.ts';
import { draftOf, ownEpisode, precedingText } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import { planOf, type Plan } from '../projects/plan.ts';
import { styleGuide } from '../styles/guide.ts';
import { clip, section } from './budget.ts';
import { scriptOf } from './chat-lines.ts';
import type { Material } from './material.ts';
import type { Order } from './order.ts';

/** For every request of an episode, however long the novel is. */
export const promptBudget = 16_000;
/** Kept free for a continuation: the end of what was written, and the words that ask for more. */
const continuation = { written: 1500, asking: 200 };
const factLength = 300;

function systemOf({ style }: Order, { novel, story }: Material): string {
  return [
    'You write one episode of a serial web novel for its author.',
    'Keep to what the story has established, give each character their own way of speaking, and pick up where the text before ends without retelling it.',
    'Answer with a first line of "# " and a short title with no episode number, then the prose, one paragraph to a line. No other Markdown, and no remarks to the author.',
    styleGuide(style, novel.locale),
    storyRules(story),
  ].join('\n\n');
}

function taskOf({ direction, length }: Order, { chat, story }: Material): string {
  const parts = [
    chat && asData('chat', scriptOf(chat)),
    chat &&
      'Retell this chat as a scene of the novel. Keep its events and its best lines, and turn the text between asterisks into narration.',
    direction && `${asData('direction', direction)}\nThe episode follows this direction.`,
    [...story.present, ...story.cast].some(({ age }) => isMinor(age)) && 'Some of the characters are minors.',
    `Write about ${length} characters, counting spaces.`,
  ];
  return parts.filter(Boolean).join('\n');
}

/** One fact to a line, each cut to an equal share, so that a long one cannot push the others out. */
function factLines(facts: Record<string, string>, tokens: number): string {
  const known = Object.entries(facts).filter(([, value]) => value !== '');
  const share = tokens / known.length - 1;
  return known.map(([label, value]) => clip(`${label}: ${value}`, share, 'start')).join('\n');
}

function novelSection({ novel }: Material, plan: Plan | null, tokens: number): string {
  const { title, description, genres, ageRating } = novel;
  const kind = [...genres, `rated ${ageRating}`, ...(plan ? [`readers ${plan.targetAge}`, plan.length] : [])];
  const facts = { title, kind: kind.join(', '), description, goal: plan?.goal ?? '', ...plan?.world };
  return section('novel', factLines(facts, tokens), tokens);
}

function describeMember({ name, age, gender, sheet }: CastMember): string {
  const { personality, speech, background, appearance } = sheet;
  return [
    `${name} (${age}, ${gender}) ${background.occupation}`,
    `Traits: ${[...personality.traits, ...personality.quirks].join(', ')}`,
    `Speech: ${speech.style} ${speech.examples.slice(0, 2).join(' / ')}`,
    ...(personality.trpgData ? trpgInWords(personality.trpgData) : []),
    personality.description,
    background.story,
    `Looks: ${appearance.description}`,
  ]
    .map((fact) => truncate(fact, factLength))
    .join('\n');
}

function castSections({ members, relationships }: Cast, tokens: number): string[] {
  const nameOf = (id: string): string => members.find((member) => member.id === id)?.name ?? '';
  const ties = relationships.map(
    ({ fromId, toId, isMutual, label, description }) =>
      `${nameOf(fromId)} ${isMutual ? '↔' : '→'} ${nameOf(toId)}: ${label}. ${description}`,
  );
  return [
    ...members.map((member) => section('character', describeMember(member), (0.8 * tokens) / members.length)),
    section('relationships', ties.join('\n'), 0.2 * tokens),
  ];
}

/** The author's own words go in whole. The rest shares what they leave, and the story so far takes the remainder. */
export async function composePrompt(
  ctx: UserContext,
  order: Order,
  material: Material,
): Promise<{ prompt: Prompt; recalled: string | undefined }> {
  const { novelId, episodeId } = order;
  const system = systemOf(order, material);
  const task = taskOf(order, material);
  const room = promptBudget - continuation.written - continuation.asking - estimateTokens(system + task);

  const { episode } = await ownEpisode(ctx, episodeId);
  const begun = allowed(documentText((await draftOf(ctx, episodeId)).document));
  const lead = begun
    ? section('this_episode_so_far', begun, 0.15 * room, 'end')
    : section('end_of_previous_episode', allowed(await precedingText(ctx, episode)), 0.15 * room, 'end');
  const setting = [
    novelSection(material, await planOf(ctx, novelId), 0.2 * room),
    ...castSections(material.cast, 0.25 * room),
  ];
  const names = material.story.present.map(({ name }) => name);
  const { text, notes } = await storyContext(ctx, {
    novelId,
    episodeId,
    about: [order.direction, ...names, material.chat ? scriptOf(material.chat) : ''].join('\n'),
    budgetTokens: room - estimateTokens([...setting, lead].join('\n')),
  });
  const request = [...setting, allowed(text), lead, task].filter(Boolean).join('\n');
  return {
    prompt: { system, messages: [{ role: 'user', text: request }] },
    recalled: notes[0] && allowed(notes[0].text),
  };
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
