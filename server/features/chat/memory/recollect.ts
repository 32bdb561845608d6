import type { RecallTrace } from '#db/schema/chat/chat.ts';
import { indexTerms } from '#domain/base/search/lexemes.ts';
import { recall } from '#server/features/ai/index.ts';
import { asData } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { withinBudget } from './budget.ts';
import { factsHolding } from './fact-notes.ts';
import { knownFacts, summariesOf, type Memory, type Witnessed } from './known.ts';
import { dated, datedLine, linesById } from './lines.ts';
import { promptText } from './sentences.ts';

const length = 400;
const step = 100;

/** The part of a long message that has most in common with the query. */
function excerpt(text: string, queryTerms: Set<string>): string {
  const letters = Array.from(text);
  if (letters.length <= length) return text;
  const hits = Array.from({ length: Math.ceil(letters.length / step) }, (_, index) =>
    indexTerms(letters.slice(index * step, (index + 1) * step).join('')).filter((term) =>
      queryTerms.has(term),
    ),
  ).map((terms) => terms.length);
  const start = Math.max(0, Math.min((hits.indexOf(Math.max(...hits)) - 1) * step, letters.length - length));
  const part = letters.slice(start, start + length).join('');
  return `${start > 0 ? '…' : ''}${part}${start + length < letters.length ? '…' : ''}`;
}

interface Cue {
  /** The chat that is being answered in. */
  here: Witnessed;
  elsewhere: Witnessed[];
  /** The message that is being answered. Only what came before it is searched. */
  asked: { seq: number; text: string; speaker?: string };
  context: string;
  /** False in a story that keeps its own time. */
  isDated: boolean;
  /** The ids of the messages that the prompt holds already. */
  inView: Set<string>;
}

interface Recollection {
  /** For the end of the prompt. Empty when nothing is remembered. */
  text: string;
  trace: Omit<RecallTrace, 'lore'>;
  /** What fits the message best. */
  best: string | undefined;
}

const mostMessages = 15;
const budgets = { facts: 2400, messages: 2400 };
/** A fact can be named above the reply when its source is among this many of the best matches. */
const highlightRank = 3;

const guidance =
  'You remember the following. Bring it up only where it fits, as a person would. Where entries disagree, facts outrank messages and a later entry outranks the earlier. Never invent a memory: if it is not here or in the conversation, say that you do not recall it.';

function before(seq: number, { id, ranges }: Witnessed): Witnessed {
  const cut = ranges.map(({ from = 0, to = seq }) => ({ from, to: Math.min(to, seq - 1) }));
  return { id, ranges: cut.filter(({ from, to }) => from <= to) };
}

/** Of the facts behind the best matches and the user's own, the one that shares the most words with the message. */
function bestFit(facts: Memory[], bestIds: string[], terms: Set<string>): Memory | undefined {
  const isTelling = (term: string): boolean =>
    terms.has(term) && term.length >= (/^[a-z]/.test(term) ? 4 : 2);
  return facts
    .filter(({ byUser, sourceIds }) => byUser || sourceIds.some((id) => bestIds.includes(id)))
    .map((fact) => ({ fact, shared: indexTerms(fact.text).filter(isTelling).length }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)[0]?.fact;
}

/** What a character remembers that bears on a message, within a fixed budget. */
export async function recollect(ctx: UserContext, cue: Cue): Promise<Recollection> {
  const { here, elsewhere, asked, context, isDated, inView } = cue;
  const [found, { latest: summary, own }] = await Promise.all([
    recall(ctx, {
      scopes: [before(asked.seq, here), ...elsewhere],
      query: asked.text,
      context,
      asker: asked.speaker,
      findNotes: (fragments) => factsHolding(ctx, [here, ...elsewhere], fragments),
      limit: mostMessages + inView.size,
      now: ctx.clock.now(),
    }),
    summariesOf(ctx, here),
  ]);
  const ranked = found.map(({ id }) => id);
  const oldIds = ranked.filter((id) => !inView.has(id)).slice(0, mostMessages);
  const [known, lines] = await Promise.all([
    knownFacts(ctx, [here, ...elsewhere], [...ranked.slice(0, highlightRank), ...oldIds]),
    linesById(ctx, oldIds),
  ]);

  const terms = new Set(indexTerms(asked.text));
  const bestFirst = oldIds
    .flatMap((id) => lines.filter((line) => line.id === id))
    .map((line) => ({ ...line, isDated, text: excerpt(line.text, terms) }));
  const old = withinBudget(bestFirst, budgets.messages, (line) => datedLine(ctx, line));
  const facts = withinBudget(known, budgets.facts, (fact) => fact.text);
  const highlight = bestFit(facts, ranked.slice(0, highlightRank), terms);

  const sections = Object.entries({
    summary_by_the_user: promptText(own),
    story_so_far: promptText(summary),
    facts: facts
      .toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime())
      .map((fact) => dated(ctx, fact.text, isDated && fact.createdAt))
      .join('\n'),
    earlier_messages: old
      .toSorted((a, b) => a.at.getTime() - b.at.getTime() || a.seq - b.seq)
      .map((line) => datedLine(ctx, line))
      .join('\n'),
  }).flatMap(([label, text]) => (text ? [asData(label, text)] : []));

  return {
    text: sections.length > 0 ? [guidance, ...sections].join('\n') : '',
    trace: {
      messageIds: old.map(({ id }) => id),
      memoryIds: [...facts, ...(own ? [own] : []), ...(summary?.text ? [summary] : [])].map(({ id }) => id),
      highlightId: highlight?.id,
    },
    best: highlight?.text ?? old.find((line) => !line.speakerId)?.text,
  };
}
