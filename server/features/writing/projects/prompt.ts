import { localeNames } from '#domain/locale.ts';
import { truncate } from '#domain/text.ts';
import { worldSections, type ProjectLength, type TargetAge } from '#domain/writing/vocabulary.ts';
import { asData, planningRules } from '#server/features/base/index.ts';
import type { Cast, CastMember } from '#server/features/characters/index.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import type { Project } from './project.ts';

export const passageLength = 500;
/** In characters, for each kind of text, shared by a large cast so that a prompt's cost has a ceiling. */
const shared = { passages: 2000, ties: 3000 };

const readers: Record<TargetAge, string> = {
  teen: 'teenagers',
  twenties: 'people in their twenties and thirties',
  thirties: 'people over thirty',
  all: 'all ages',
};

const lengths: Record<ProjectLength, string> = {
  short: '5 to 10 episodes, so one conflict and few threads',
  medium: '20 to 50 episodes',
  long: 'more than 50 episodes, so the conflict must be able to grow',
  series: 'several seasons, each with an ending of its own',
};

function describeMember({ name, age, gender, sheet }: CastMember, index: number, all: CastMember[]): string {
  const { background, personality } = sheet;
  const facts = [
    name,
    background.occupation,
    personality.traits.join(', '),
    personality.description,
    background.story,
  ];
  const length = Math.min(passageLength, Math.floor(shared.passages / all.length));
  const written = facts.filter(Boolean).map((fact) => truncate(fact, length));
  return `Character ${index + 1}, aged ${age}, ${gender}:\n${asData('character', written.join('\n'))}`;
}

function describeRelationships({ members, relationships }: Cast): string {
  const numberOf = (id: string): number => members.findIndex((member) => member.id === id) + 1;
  return relationships
    .map(
      (tie) =>
        `${numberOf(tie.fromId)} ${tie.isMutual ? 'and' : 'towards'} ${numberOf(tie.toId)}: ${tie.label}. ${truncate(tie.description, Math.floor(shared.ties / relationships.length))}`,
    )
    .join('\n');
}

/** Everything that the author has decided so far, under one `task`. `closing` is said last. */
export function planningPrompt(task: string, project: Project, cast: Cast, closing = ''): Prompt {
  const { novel, goal, world } = project;
  const written: [string, string][] = [
    ['title', novel.title],
    ['premise', novel.description],
    ['tags', novel.tags.join(', ')],
    ['writing_goal', goal],
    ...worldSections.map((section): [string, string] => [`world_${section}`, world[section]]),
    ['relationships', describeRelationships(cast)],
  ];
  const lines = [
    `Genres: ${novel.genres.join(', ')}`,
    `Readers: ${readers[project.targetAge]}`,
    `Length: ${lengths[project.length]}`,
    ...cast.members.map(describeMember),
    ...written.map(([label, text]) => text && asData(label, text)),
    closing,
    `Write every text in natural ${localeNames[novel.locale]}.`,
  ];
  return {
    system: `You are a web-novel editor who helps an author plan a serial.\n\n${task}\n${planningRules}`,
    messages: [{ role: 'user', text: lines.filter(Boolean).join('\n') }],
  };
}
