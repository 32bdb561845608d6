/** A V3 decorator, such as `@@depth 2`, on a line of its own. With three `@`, it stands in for the one above. */
export const decoratorLine = /^[ \t]*@@(@?)([a-z_]+)(?:[ \t]([^\n]*))?$\n?/gim;

const known = [
  'activate',
  'dont_activate',
  'activate_only_after',
  'activate_only_every',
  'is_greeting',
  'keep_activate_after_match',
  'dont_activate_after_match',
  'additional_keys',
  'exclude_keys',
  'depth',
  'role',
  'position',
  'scan_depth',
  'probability',
] as const;

export type Decorators = Partial<Record<(typeof known)[number], string>>;

/** The first of each name counts. `onUnknown` hears of those that we do not follow. */
export function decoratorsOf(content: string, onUnknown?: (name: string) => void): Decorators {
  const found: Decorators = {};
  if (!content.includes('@@')) return found;
  let isSettled = false;
  for (const [, isFallback, written = '', value = ''] of content.matchAll(decoratorLine)) {
    if (isFallback && isSettled) continue;
    const name = known.find((candidate) => candidate === written.toLowerCase());
    isSettled = name !== undefined;
    if (name) found[name] ??= value.trim();
    else onUnknown?.(written);
  }
  return found;
}
