import { createContext, Script } from 'node:vm';
import { RE2JS } from 're2js';
import { matchesKey } from '#domain/base/search/keys.ts';
import type { LoreRules } from '#domain/characters/cards/lore-rules.ts';
import type { LoreEntry } from '#domain/characters/cards/lorebook.ts';
import { expandMacros, type MacroValues } from '#domain/characters/cards/macros.ts';

const mostTries = 40_000;
/** Only a book that was made to be slow comes near this. */
const scanningMs = 150;
const mostPatterns = 50;
const longestPattern = 200;
const backtrackingMs = 50;

const slashed = /^\/(.+)\/([a-z]*)$/su;
const patternSyntax = /[\\^$.*+?()[\]{}|]/u;

const sandbox = createContext();
const backtrack = new Script('new RegExp(source, flags).test(text)');

/** Look-arounds and back-references need an engine that backtracks, so they share a few milliseconds. */
function patternMatcher(): (text: string, key: string, caseSensitive: boolean) => boolean {
  let msLeft = backtrackingMs;
  function slowly(text: string, source: string, flags: string): boolean {
    if (msLeft <= 0) return false;
    const start = performance.now();
    try {
      Object.assign(sandbox, { source, flags, text });
      return backtrack.runInContext(sandbox, { timeout: Math.ceil(msLeft) }) === true;
    } catch {
      // It is no pattern, or its time ran out.
      return false;
    } finally {
      msLeft -= performance.now() - start;
    }
  }
  return (text, key, caseSensitive) => {
    const [, source = key, flags = caseSensitive ? '' : 'i'] = slashed.exec(key) ?? [];
    try {
      const modes = flags.match(/[ims]/g)?.join('');
      return RE2JS.compile(modes ? `(?${modes})${source}` : source)
        .matcher(text)
        .find();
    } catch {
      return slowly(text, source, flags);
    }
  };
}

/** How many of an entry's keys a text matches, or 0 when they do not fire it. */
export type Scorer = (text: string, entry: LoreEntry, rules: LoreRules) => number;

/** One scorer serves one turn, whose limits it keeps. */
export function keyScorer(names: MacroValues): Scorer {
  let [triesLeft, patternsLeft] = [mostTries, mostPatterns];
  const matchesPattern = patternMatcher();
  let msLeft = scanningMs;

  /** Many cards set `use_regex` on plain words, which still match as words. */
  function matches(text: string, written: string, rules: LoreRules): boolean {
    if (triesLeft-- <= 0 || msLeft <= 0) return false;
    const { caseSensitive, wholeWords, barePatterns } = rules;
    const key = written.includes('{{') ? expandMacros(written, names) : written;
    const start = performance.now();
    const isMentioned = matchesKey(text, key, { caseSensitive, wholeWords });
    msLeft -= performance.now() - start;
    if (isMentioned) return true;
    const isPattern = slashed.test(key) || (barePatterns && patternSyntax.test(key));
    return (
      isPattern &&
      key.length <= longestPattern &&
      patternsLeft-- > 0 &&
      matchesPattern(text, key, caseSensitive)
    );
  }

  return (text, entry, rules) => {
    const found = (keys: string[]): number => keys.filter((key) => matches(text, key, rules)).length;
    const primary = found(entry.keys);
    if (primary === 0 || found(rules.excludedKeys) > 0) return 0;
    if (rules.requiredKeys.length > 0 && found(rules.requiredKeys) === 0) return 0;
    const { length } = entry.secondary_keys;
    if (!entry.selective || length === 0) return primary;
    const second = found(entry.secondary_keys);
    return {
      any: second > 0 ? primary + second : 0,
      all: second === length ? primary + second : 0,
      notAll: second < length ? primary : 0,
      none: second === 0 ? primary : 0,
    }[rules.logic];
  };
}
