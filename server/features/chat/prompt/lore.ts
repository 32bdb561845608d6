import { createContext, Script } from 'node:vm';
import { RE2JS } from 're2js';
import type { Lorebook, LoreEntry } from '#domain/cards/lorebook.ts';
import { matchesKey } from '#domain/search/index.ts';
import { withinBudget } from '#server/features/memory/index.ts';

const defaultDepth = 4;
const mostTokens = 2000;
const mostScanned = 6000;
const mostPatterns = 50;
const longestPattern = 200;
const backtrackingMs = 20;

const slashed = /^\/(.+)\/([a-z]*)$/su;
const patternSyntax = /[\\^$.*+?()[\]{}|]/u;

const sandbox = createContext();
const backtrack = new Script('new RegExp(source, flags).test(text)');

/** Look-arounds and back-references need an engine that backtracks, so they share a few milliseconds. */
function patternMatcher(text: string): (key: string, caseSensitive: boolean) => boolean {
  let msLeft = backtrackingMs;
  function slowly(source: string, flags: string): boolean {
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
  return (key, caseSensitive) => {
    const [, source = key, flags = caseSensitive ? '' : 'i'] = slashed.exec(key) ?? [];
    try {
      return RE2JS.compile(source, flags.includes('i') ? RE2JS.CASE_INSENSITIVE : 0)
        .matcher(text)
        .find();
    } catch {
      return slowly(source, flags);
    }
  };
}

/** Many cards set `use_regex` on plain words, which still match as words. */
function keyMatcher(text: string): (entry: LoreEntry, key: string) => boolean {
  let patternsLeft = mostPatterns;
  const matchesPattern = patternMatcher(text);
  return (entry, key) => {
    const caseSensitive = entry.case_sensitive ?? false;
    if (matchesKey(text, key, { caseSensitive })) return true;
    const isPattern = slashed.test(key) || (entry.use_regex && patternSyntax.test(key));
    return (
      isPattern && key.length <= longestPattern && patternsLeft-- > 0 && matchesPattern(key, caseSensitive)
    );
  };
}

/** The entries that the latest messages call up, in their insertion order. The lowest priority goes first when they do not fit. */
export function firedLore(book: Lorebook | null | undefined, recent: string[]): LoreEntry[] {
  if (!book) return [];
  const depth = Math.max(1, book.scan_depth ?? defaultDepth);
  const matches = keyMatcher(recent.slice(-depth).join('\n').slice(-mostScanned));
  const fired = book.entries.filter((entry) => {
    if (!entry.enabled || !entry.content.trim()) return false;
    if (entry.constant) return true;
    const needsSecond = entry.selective && entry.secondary_keys.length > 0;
    return (
      entry.keys.some((key) => matches(entry, key)) &&
      (!needsSecond || entry.secondary_keys.some((key) => matches(entry, key)))
    );
  });
  const mostImportantFirst = fired.toSorted(
    (a, b) => (b.priority ?? 0) - (a.priority ?? 0) || b.insertion_order - a.insertion_order,
  );
  const budget = Math.min(book.token_budget || mostTokens, mostTokens);
  return withinBudget(mostImportantFirst, budget, ({ content }) => content).sort(
    (a, b) => a.insertion_order - b.insertion_order,
  );
}
