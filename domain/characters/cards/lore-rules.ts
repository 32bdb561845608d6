import { cardEditLimits, keyLogics, type KeyLogic } from '../card-limits.ts';
import type { CardData } from './card.ts';
import { decoratorsOf, type Decorators } from './decorators.ts';
import { isRecord, splitWords, toFlag, toNumber } from './fields.ts';
import type { Lorebook, LoreEntry } from './lorebook.ts';

/** In the order of `extensions.position`. */
const places = [
  'beforeCharacter',
  'afterCharacter',
  'beforeNote',
  'afterNote',
  'inChat',
  'beforeExamples',
  'afterExamples',
] as const;
const roles = ['system', 'user', 'assistant'] as const;
const defaultDepth = 4;

/** An entry that names no place goes with the turn's other notes. */
export type Place = (typeof places)[number] | 'withNotes';
export type Role = (typeof roles)[number];

const namedPlaces = new Map<unknown, Place>([
  ['before_char', 'beforeCharacter'],
  ['before_desc', 'beforeCharacter'],
  ['after_char', 'afterCharacter'],
  ['after_desc', 'afterCharacter'],
  ['personality', 'afterCharacter'],
  ['scenario', 'afterCharacter'],
]);

/** All that an entry says about when it fires and where it goes. Times are counted in messages. */
export interface LoreRules {
  isOn: boolean;
  isConstant: boolean;
  logic: KeyLogic;
  /** One of the first must match, if there are any, and none of the second. */
  requiredKeys: string[];
  excludedKeys: string[];
  caseSensitive: boolean;
  wholeWords: boolean;
  /** Whether a key is a pattern even without slashes. */
  barePatterns: boolean;
  scanDepth: number | undefined;
  /** A percentage. */
  probability: number;
  groups: string[];
  groupOverride: boolean;
  groupWeight: number;
  groupScoring: boolean;
  excludeRecursion: boolean;
  preventRecursion: boolean;
  /** Above 0, it fires only on a recursive pass of that level. */
  recursionLevel: number;
  sticky: number;
  cooldown: number;
  delay: number;
  /** It fires only when the character's messages number a multiple of this. */
  every: number;
  place: Place;
  depth: number;
  role: Role;
}

function count(value: unknown): number | undefined {
  const number = toNumber(value);
  return number === undefined ? undefined : Math.max(0, Math.floor(number));
}

const isSet = (value: unknown): boolean => toFlag(value) === true;
const roleOf = (value: unknown): Role =>
  roles.find((role, index) => value === role || count(value) === index) ?? 'system';

function placeOf({ position, extensions }: LoreEntry, decorators: Decorators): Place {
  return (
    namedPlaces.get(decorators.position) ??
    (count(decorators.depth) === undefined ? places[count(extensions.position) ?? -1] : 'inChat') ??
    namedPlaces.get(position) ??
    'withNotes'
  );
}

/** A decorator wins over an extension, and that over the standard field. A value that makes no sense is passed over. */
export function rulesOf(entry: LoreEntry, opening = 0): LoreRules {
  const { extensions: more } = entry;
  const decorators = decoratorsOf(entry.content);
  const isForced = 'activate' in decorators;
  const isHeld = 'dont_activate' in decorators || (count(decorators.is_greeting) ?? opening) !== opening;
  const probability = isSet(more.useProbability) ? more.probability : undefined;
  return {
    isOn: entry.enabled && (isForced || !isHeld),
    isConstant: entry.constant || isForced,
    logic: keyLogics[count(more.selectiveLogic) ?? 0] ?? 'any',
    requiredKeys: splitWords(decorators.additional_keys ?? ''),
    excludedKeys: splitWords(decorators.exclude_keys ?? ''),
    caseSensitive: isSet(more.case_sensitive ?? entry.case_sensitive ?? more.risu_case_sensitive),
    wholeWords: toFlag(more.match_whole_words) !== false,
    // SillyTavern sets `use_regex` on every entry, and means only the keys between slashes.
    barePatterns: entry.use_regex && !('selectiveLogic' in more),
    scanDepth: count(decorators.scan_depth) ?? count(more.scan_depth),
    probability: toNumber(decorators.probability) ?? toNumber(probability) ?? 100,
    groups: typeof more.group === 'string' ? splitWords(more.group) : [],
    groupOverride: isSet(more.group_override),
    groupWeight: count(more.group_weight) ?? 100,
    groupScoring: isSet(more.use_group_scoring),
    excludeRecursion: isSet(more.exclude_recursion),
    preventRecursion: isSet(more.prevent_recursion),
    recursionLevel: count(more.delay_until_recursion) ?? Number(isSet(more.delay_until_recursion)),
    sticky: 'keep_activate_after_match' in decorators ? Infinity : (count(more.sticky) ?? 0),
    cooldown: 'dont_activate_after_match' in decorators ? Infinity : (count(more.cooldown) ?? 0),
    delay: Math.max(count(more.delay) ?? 0, 2 * (count(decorators.activate_only_after) ?? 0)),
    every: count(decorators.activate_only_every) || 1,
    place: placeOf(entry, decorators),
    depth: count(decorators.depth) ?? count(more.depth) ?? defaultDepth,
    role: roleOf(decorators.role ?? more.role),
  };
}

/** In tokens. */
export function budgetOf({ token_budget: asked = 0 }: Lorebook): number {
  return asked > 0 ? Math.min(asked, cardEditLimits.loreTokens) : cardEditLimits.loreTokens;
}

/** A text that stands among the messages, `depth` of them from the end. */
export interface ChatNote {
  text: string;
  depth: number;
  role: Role;
}

export function depthNoteOf({ extensions: { depth_prompt: given } }: CardData): ChatNote {
  const { prompt, depth, role } = isRecord(given) ? given : { prompt: given, depth: null, role: null };
  return {
    text: typeof prompt === 'string' ? prompt : '',
    depth: count(depth) ?? defaultDepth,
    role: roleOf(role),
  };
}

/** The card's extensions with another text for its note, which keeps its depth and role. */
export function withDepthNote(data: CardData, prompt: string): CardData['extensions'] {
  const { text, depth, role } = depthNoteOf(data);
  if (text === prompt) return data.extensions;
  const before = data.extensions.depth_prompt;
  return { ...data.extensions, depth_prompt: { depth, role, ...(isRecord(before) && before), prompt } };
}
