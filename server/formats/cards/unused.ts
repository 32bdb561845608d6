import { resolveBraces } from '#domain/characters/cards/braces.ts';
import { cardDataSchema, type Card } from '#domain/characters/cards/card.ts';
import { decoratorsOf } from '#domain/characters/cards/decorators.ts';
import { followedExtensions } from '#domain/characters/cards/entry-dialects.ts';
import { holdsSomething } from '#domain/characters/cards/fields.ts';
import { budgetOf, depthNoteOf, rulesOf } from '#domain/characters/cards/lore-rules.ts';
import { entryFields, type Lorebook, type LoreEntry } from '#domain/characters/cards/lorebook.ts';
import { plainText } from '#domain/characters/cards/render.ts';
import { unusedKinds, type UnusedParts } from '#domain/characters/cards/unused.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { estimateTokens } from '#domain/tokens.ts';

export type Finding = readonly [kind: (typeof unusedKinds)[number], name: string];

const mostNames = 20;
const longestName = 60;

/** What editors note for themselves, and an author never wrote. */
const bookkeeping = new Set([
  ...[
    'spec',
    'spec_version',
    'kind',
    'id',
    '_id',
    'userId',
    'chat',
    'avatar',
    'fav',
    'metadata',
    'lorebookVersion',
  ],
  ...['create_date', 'creation_date', 'modification_date', 'createdAt', 'updatedAt', 'lastUpdatedAt'],
  ...['addMemo', 'displayIndex', 'display_index', 'mode', 'bookVersion'],
]);

function otherFields(fields: object, used: string[], prefix = ''): Finding[] {
  return Object.entries(fields)
    .filter(([name, value]) => !used.includes(name) && !bookkeeping.has(name) && holdsSomething(value))
    .map(([name]) => ['field', prefix + name]);
}

function unknownMarkup(text: string): Finding[] {
  const found: Finding[] = [];
  resolveBraces(text, { seed: '' }, (name) => found.push(['macro', `{{${name}}}`]));
  decoratorsOf(text, (name) => found.push(['decorator', `@@${name}`]));
  return found;
}

function canFire(entry: LoreEntry, budget: number): boolean {
  const hasCue = entry.keys.length > 0 || rulesOf(entry).isConstant;
  return hasCue && entry.content.trim() !== '' && estimateTokens(plainText(entry.content)) <= budget;
}

export function unusedInBook(book: Lorebook): Finding[] {
  const own = [
    'name',
    'description',
    'scan_depth',
    'token_budget',
    'recursive_scanning',
    'entries',
    'extensions',
  ];
  return [
    ...otherFields(book, own),
    ...otherFields(book.extensions, []),
    ...book.entries.flatMap((entry, index): Finding[] => [
      ...(canFire(entry, budgetOf(book))
        ? []
        : [
            [
              'entry',
              `#${index + 1} ${entry.name || entry.comment || (entry.keys[0] ?? '')}`.trim(),
            ] as const,
          ]),
      ...otherFields(entry, entryFields, 'entries.'),
      ...otherFields(entry.extensions, followedExtensions, 'entries.'),
      ...unknownMarkup(entry.content),
    ]),
  ];
}

const promptFields = [
  'description',
  'personality',
  'scenario',
  'first_mes',
  'mes_example',
  'system_prompt',
  'post_history_instructions',
] as const;

export function unusedInCard(card: Card): Finding[] {
  const { data } = card;
  const texts = promptFields.map((field) => data[field]);
  const used = [
    ...Object.keys(cardDataSchema.shape).filter((name) => name !== 'group_only_greetings'),
    'age',
    'gender',
  ];
  return [
    ...otherFields(card, ['data', 'tags', 'creatorcomment']),
    ...otherFields(data, used),
    ...otherFields(data.extensions, ['depth_prompt', 'inyeon']),
    ...[...texts, ...data.alternate_greetings, depthNoteOf(data).text].flatMap(unknownMarkup),
    ...(data.character_book ? unusedInBook(data.character_book) : []),
  ];
}

export function listUnused(findings: Finding[]): UnusedParts {
  return unusedKinds.flatMap((kind) => {
    const all = [...new Set(findings.filter(([its]) => its === kind).map(([, name]) => name))];
    const names = all.slice(0, mostNames).map((name) => truncate(cleanText(name), longestName));
    return all.length > 0 ? [{ kind, names, count: all.length }] : [];
  });
}
