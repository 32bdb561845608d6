import type { LoreTimers } from '#db/schema/chat/chat.ts';
import { budgetOf, rulesOf, type LoreRules } from '#domain/characters/cards/lore-rules.ts';
import type { Lorebook, LoreEntry } from '#domain/characters/cards/lorebook.ts';
import { renderText, type Setting } from '#domain/characters/cards/render.ts';
import { seededRandom } from '#domain/random.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { oneOfEachGroup, type Contender } from './groups.ts';
import { keyScorer } from './keys.ts';

const defaultDepth = 4;
const mostScanned = 6000;
const mostPasses = 10;
const mostRendered = 100_000;
const hiddenKey = /(?<=\{\{hidden_key:)[^{}]{1,200}/gi;

export interface LoreTurn {
  /** The latest messages, oldest first. */
  recent: string[];
  /** `turn` is how many messages the chat has. */
  setting: Setting & { turn: number };
  /** Which greeting the chat opened with. */
  opening?: number;
  /** As the speaker's previous reply left them. */
  timers?: LoreTimers;
}

export interface FiredEntry extends Contender {
  /** Ready for the prompt. */
  text: string;
}

export const isTimed = ({ sticky, cooldown }: LoreRules): boolean => sticky + cooldown > 0;

/** An entry has no id that we can trust, so an edit starts its timer afresh. */
const timerOf = ({ keys, content }: LoreEntry): string =>
  sha256(JSON.stringify([keys, content])).slice(0, 12);

const byImportance = (a: Contender, b: Contender): number =>
  Number(b.isSticking) - Number(a.isSticking) ||
  (b.entry.priority ?? 0) - (a.entry.priority ?? 0) ||
  b.entry.insertion_order - a.entry.insertion_order;

/** The entries that may fire on this turn, and the timers that still run. */
function inPlay(
  book: Lorebook,
  { setting: { turn }, opening, timers = {} }: LoreTurn,
): [Contender[], LoreTimers] {
  const running: LoreTimers = {};
  const contenders = book.entries.flatMap((entry) => {
    const rules = rulesOf(entry, opening);
    if (!rules.isOn || !entry.content.trim()) return [];
    const firedAt = isTimed(rules) ? timers[timerOf(entry)] : undefined;
    if (firedAt !== undefined && turn - firedAt <= rules.sticky + rules.cooldown) {
      running[timerOf(entry)] = firedAt;
      return turn - firedAt <= rules.sticky ? [{ entry, rules, score: 0, isSticking: true }] : [];
    }
    const isDue = turn >= rules.delay && Math.floor(turn / 2) % rules.every === 0;
    return isDue ? [{ entry, rules, score: 0, isSticking: false }] : [];
  });
  return [contenders, running];
}

/**
 * The entries that the latest messages call up, and those that these call up in turn, in their insertion order.
 * Every draw comes from the seed and the turn, so writing a reply again gives it the same lore.
 */
export function fireLore(book: Lorebook, loreTurn: LoreTurn): { fired: FiredEntry[]; timers: LoreTimers } {
  const { recent, setting } = loreTurn;
  const random = seededRandom(`${setting.seed}:${setting.turn}`);
  const scoreOf = keyScorer(setting);
  const depthOf = ({ rules }: Contender): number =>
    Math.min(recent.length, rules.scanDepth ?? Math.max(1, Math.floor(book.scan_depth ?? defaultDepth)));
  const [contenders, timers] = inPlay(book, loreTurn);
  // Entries of one depth scan the same text, which is prepared once while they follow each other.
  const waiting = new Set(contenders.sort((a, b) => depthOf(a) - depthOf(b)));
  const levels = [...new Set(contenders.map(({ rules }) => rules.recursionLevel))]
    .filter(Boolean)
    .sort((a, b) => a - b);
  const fired: FiredEntry[] = [];
  let tokensLeft = budgetOf(book);
  let renderingLeft = mostRendered;
  let calledUp = '';

  function matching(level: number): Contender[] {
    const texts: string[] = [];
    return [...waiting].flatMap((item) => {
      const { entry, rules, isSticking } = item;
      if (isSticking) return [item];
      if (rules.recursionLevel > level || (level > 0 && rules.excludeRecursion)) return [];
      const depth = depthOf(item);
      texts[depth] ??=
        recent
          .slice(recent.length - depth)
          .join('\n')
          .slice(-mostScanned) + calledUp;
      item.score = scoreOf(texts[depth], entry, rules);
      return rules.isConstant || item.score > 0 ? [item] : [];
    });
  }

  function admit(item: Contender): void {
    const { entry, rules, isSticking } = item;
    if (!isSticking && random.next() * 100 >= rules.probability) return;
    if (entry.content.length > renderingLeft) return;
    renderingLeft -= entry.content.length;
    const text = renderText(entry.content, setting);
    const cost = estimateTokens(text);
    if (cost > tokensLeft) return;
    tokensLeft -= cost;
    fired.push({ ...item, text });
    if (isTimed(rules) && !isSticking) timers[timerOf(entry)] = setting.turn;
    if (!rules.preventRecursion)
      calledUp += ['', text, ...(entry.content.match(hiddenKey)?.slice(0, 10) ?? [])].join('\n');
  }

  for (let pass = 0, level = 0; pass < mostPasses; pass++) {
    const before = calledUp;
    const matched = matching(level);
    for (const item of matched) waiting.delete(item);
    oneOfEachGroup(matched, fired, random).sort(byImportance).forEach(admit);
    if (book.recursive_scanning === false || calledUp === '') break;
    // A deeper level opens when the one above it has nothing more to give.
    if (level > 0 && calledUp !== before) continue;
    const next = level === 0 ? (levels[0] ?? 1) : levels.find((deeper) => deeper > level);
    if (next === undefined) break;
    level = next;
  }
  return {
    fired: fired.filter(({ text }) => text).sort((a, b) => a.entry.insertion_order - b.entry.insertion_order),
    timers,
  };
}
