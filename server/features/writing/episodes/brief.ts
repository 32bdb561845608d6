// What every prompt that writes or plans for an author is told about their novel.
import { truncate } from '#domain/text.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { allowed, storyContext } from '#server/features/bible/index.ts';
import { trpgInWords, type Cast, type CastMember } from '#server/features/characters/index.ts';
import type { Novel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import { planOf, type Plan } from '../projects/plan.ts';
import { clip, section } from './budget.ts';

const factLength = 300;

/** One fact to a line, each cut to an equal share, so that a long one cannot push the others out. */
function factLines(facts: Record<string, string>, tokens: number): string {
  const known = Object.entries(facts).filter(([, value]) => value !== '');
  const share = tokens / known.length - 1;
  return known.map(([label, value]) => clip(`${label}: ${value}`, share, 'start')).join('\n');
}

function novelSection(novel: Novel, plan: Plan | null, tokens: number): string {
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

export function outlineSection(beats: string[], tokens: number, keep: 'start' | 'end' = 'start'): string {
  return section('outline_of_coming_episodes', allowed(beats.join('\n')), tokens, keep);
}

interface Subject {
  novel: Novel;
  cast: Cast;
  /** Null for what comes after all the episodes. */
  episodeId: string | null;
  /** It decides what is recalled. */
  about: string;
}

/** The novel and its cast take their shares of the room, and the story so far what they and `spent` leave. */
export async function briefOf(
  ctx: UserContext,
  { novel, cast, episodeId, about }: Subject,
  room: number,
  spent = '',
): Promise<{ parts: string[]; recalled: string | undefined }> {
  const setting = [
    novelSection(novel, await planOf(ctx, novel.id), 0.2 * room),
    ...castSections(cast, 0.25 * room),
  ];
  const budgetTokens = room - estimateTokens([...setting, spent].join('\n'));
  const { text, notes } = await storyContext(ctx, { novelId: novel.id, episodeId, about, budgetTokens });
  return { parts: [...setting, allowed(text)], recalled: notes[0] && allowed(notes[0].text) };
}

/** A small prompt has room to say something useful of only a few. */
const mostDescribed = 5;

/** Those whom the text names, and then the first of the others. */
function foremost({ members, relationships }: Cast, about: string): Cast {
  const isNamed = ({ name }: CastMember): number => Number(about.includes(name));
  const chosen = members.toSorted((a, b) => isNamed(b) - isNamed(a)).slice(0, mostDescribed);
  const isChosen = (id: string): boolean => chosen.some((member) => member.id === id);
  return {
    members: chosen,
    relationships: relationships.filter(({ fromId, toId }) => isChosen(fromId) && isChosen(toId)),
  };
}

/** A prompt of at most `tokens`, in which the brief fills what the instructions and the task leave. */
export async function briefed(
  ctx: UserContext,
  { system, task, tokens, ...subject }: Subject & { system: string; task: string[]; tokens: number },
): Promise<Prompt> {
  const room = Math.max(0, tokens - estimateTokens([system, ...task].join('\n')));
  const { parts } = await briefOf(ctx, { ...subject, cast: foremost(subject.cast, subject.about) }, room);
  return { system, messages: [{ role: 'user', text: [...parts, ...task].filter(Boolean).join('\n') }] };
}
