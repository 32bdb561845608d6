import { isMinor } from '#domain/base/safety.ts';
import type { Concept } from '#domain/characters/generated.ts';
import { kPersonalities } from '#domain/characters/vocabulary.ts';
import type { Genre } from '#domain/novels/vocabulary.ts';
import { seededRandom } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import { projectLimits, type World } from '#domain/writing/vocabulary.ts';
import { worldOf } from '#domain/writing/world.ts';
import type { About, Plan } from '../../purposes.ts';
import { demoConcept } from '../characters/sheet.ts';
import type { Phrasebook, Setting } from './phrases/types.ts';
import { phrasebooks } from './prose.ts';

type Novel = Plan['novel'];

const settings: Partial<Record<Genre, Setting>> = {
  fantasy: 'magic',
  'romance-fantasy': 'magic',
  'light-novel': 'magic',
  'modern-fantasy': 'present',
  sports: 'present',
  'alternate-history': 'martial',
  reincarnation: 'magic',
  regression: 'magic',
  'martial-arts': 'martial',
  sf: 'future',
  game: 'future',
};
const loveStories: Genre[] = ['romance', 'romance-fantasy', 'bl', 'gl'];

function choicesOf({ locale, genres }: Novel): Phrasebook['settings'][Setting] {
  return phrasebooks[locale].settings[genres.map((genre) => settings[genre]).find(Boolean) ?? 'present'];
}

/** Seeded by the novel, so that its characters and every run of its world speak of the same places. */
export function wordsOf(novel: Novel): Record<string, string> {
  const random = seededRandom(novel.id);
  const choices = Object.entries(choicesOf(novel));
  return Object.fromEntries(choices.map(([name, words]) => [name, random.pick(words.split('|'))]));
}

export function demoConcepts(novel: Novel): Concept[] {
  const { parts } = phrasebooks[novel.locale];
  const random = seededRandom(crypto.randomUUID());
  const types = random.sample(kPersonalities, projectLimits.suggestions);
  const jobs = random.sample(choicesOf(novel).job.split('|'), types.length);
  return random.sample(parts, types.length).map((part, index) => ({
    ...demoConcept(novel.locale, types[index] ?? 'sunshine'),
    occupation: jobs[index] ?? '',
    story: fillTemplate(part, wordsOf(novel)),
  }));
}

interface NumberedTie {
  from: number;
  to: number;
  label: string;
  description: string;
  isMutual: boolean;
}

/** A ring, so that everyone is tied to someone. The author's own relationships come first and stay. */
export function demoRelationships({ novel, cast: { members, relationships }, seed }: Plan): NumberedTie[] {
  const { mutual, oneWay, romance } = phrasebooks[novel.locale];
  const random = seededRandom(seed);
  const kinds = members.length === 2 ? oneWay : [...mutual, ...oneWay];
  const deck = random.sample(kinds, kinds.length);
  const isLoveStory = novel.genres.some((genre) => loveStories.includes(genre));
  const numberOf = (id: string): number => members.findIndex((member) => member.id === id) + 1;

  const ring = members.map((from, index) => {
    const to = members[(index + 1) % members.length] ?? from;
    const isInLove = index === 0 && isLoveStory && !isMinor(from.age) && !isMinor(to.age);
    const tie = isInLove ? romance : (deck[index % deck.length] ?? random.pick(oneWay));
    const description = fillTemplate(tie[1], { from: from.name, to: to.name });
    return { fromId: from.id, toId: to.id, label: tie[0], description, isMutual: mutual.includes(tie) };
  });
  return [...relationships, ...ring].map(({ fromId, toId, ...tie }) => ({
    ...tie,
    from: numberOf(fromId),
    to: numberOf(toId),
  }));
}

/** Adds to what the author wrote, and never says a thing twice. */
export function demoWorld({ novel, cast, world, wish: worldRequest, seed }: About['world-enhance']): World {
  const phrases = phrasebooks[novel.locale];
  const random = seededRandom(seed);
  const [lead = phrases.someone[0], other = phrases.someone[1]] = cast.members.map(({ name }) => name);
  const words = { ...wordsOf(novel), lead, other, wish: worldRequest };
  return worldOf((section) => {
    const unsaid = (templates: string[]): string[] =>
      templates
        .map((template) => fillTemplate(template, words))
        .filter((line) => !world[section].includes(line));
    const wish = section === 'possibilities' && worldRequest ? unsaid([phrases.wish]) : [];
    const lines = unsaid(phrases.world[section]);
    // In their written order, since a line may lean on the one before.
    const chosen = random.sample(lines, 2);
    const added = [...lines.filter((line) => chosen.includes(line)), ...wish].join(phrases.space);
    return [world[section], added].filter(Boolean).join('\n');
  });
}
