import { isRecord, toFlag, toNumber } from './fields.ts';

type Fields = Record<string, unknown>;

export const positions = ['before_char', 'after_char'] as const;

/** Other apps' names for an entry's fields: SillyTavern's, Agnai's, NovelAI's and RisuAI's. */
const standardNames = Object.entries({
  key: 'keys',
  keywords: 'keys',
  keysecondary: 'secondary_keys',
  secondkey: 'secondary_keys',
  entry: 'content',
  text: 'content',
  order: 'insertion_order',
  weight: 'insertion_order',
  insertorder: 'insertion_order',
  alwaysActive: 'constant',
  forceActivation: 'constant',
  displayName: 'name',
  uid: 'id',
  caseSensitive: 'case_sensitive',
  useRegex: 'use_regex',
});

/** What the standard has no field for goes under `extensions`, by the names that SillyTavern looks for there. */
const extensionNames = Object.entries({
  selectiveLogic: 'selectiveLogic',
  useProbability: 'useProbability',
  probability: 'probability',
  depth: 'depth',
  role: 'role',
  group: 'group',
  sticky: 'sticky',
  cooldown: 'cooldown',
  delay: 'delay',
  groupOverride: 'group_override',
  groupWeight: 'group_weight',
  useGroupScoring: 'use_group_scoring',
  excludeRecursion: 'exclude_recursion',
  preventRecursion: 'prevent_recursion',
  delayUntilRecursion: 'delay_until_recursion',
  matchWholeWords: 'match_whole_words',
  scanDepth: 'scan_depth',
});

export const followedExtensions = [
  ...extensionNames.map(([, ours]) => ours),
  ...['position', 'case_sensitive', 'risu_case_sensitive', 'risu_activationPercent'],
];

const foreignNames = new Set([...standardNames, ...extensionNames].map(([name]) => name));

export function hasForeignNames(entry: Fields): boolean {
  return Object.keys(entry).some((name) => foreignNames.has(name));
}

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** Any app's entry, with the fields of a V3 card's. */
export function standardEntry(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const { disable, position, activationPercent, ...given } = value;
  const entry = Object.fromEntries(Object.entries(given).filter(([name]) => !foreignNames.has(name)));
  const extensions = isRecord(given.extensions) ? { ...given.extensions } : {};
  for (const [theirs, ours] of standardNames)
    if (isEmpty(entry[ours]) && !isEmpty(given[theirs])) entry[ours] = given[theirs];
  for (const [theirs, ours] of extensionNames) if (theirs in given) extensions[ours] ??= given[theirs];
  if (isRecord(given.contextConfig)) {
    const { budgetPriority, ...others } = given.contextConfig;
    entry.insertion_order ??= budgetPriority;
    entry.contextConfig = others;
  }
  const probability = toNumber(activationPercent ?? extensions.risu_activationPercent);
  const place = positions.find((name, index) => position === name || position === index);
  return {
    ...entry,
    enabled: entry.enabled ?? toFlag(disable) !== true,
    position: place,
    extensions: {
      ...(probability !== undefined && { useProbability: true, probability }),
      ...(!place && Boolean(position) && { position }),
      ...extensions,
    },
  };
}
