import { z } from 'zod';
import { bibleLimits, type Finding } from '#domain/bible/entries.ts';
import { findQuote, passagesOf } from '#domain/bible/passages.ts';
import { localeNames } from '#domain/locale.ts';
import { sizeOf } from '#domain/money.ts';
import { generateValue, type Workload } from '#server/features/ai/index.ts';
import { asData } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { choose, lineOf } from './context.ts';
import { allowed, dataRule, storable } from './model-text.ts';
import { latestEntries, recalledEntries, recalledPassages, type Knowable, type Note } from './notes.ts';

const charactersPerCall = 12_000;
const evidenceTokens = 12_000;
const mostNames = 300;
const explanationLength = 300;

const quote = z.string().max(bibleLimits.quote);
const report = z.object({
  contradictions: z
    .array(
      z.object({
        draftQuote: quote,
        note: z.int(),
        noteQuote: quote,
        explanation: z.string().max(explanationLength),
      }),
    )
    .max(20),
});
type Contradiction = z.output<typeof report>['contradictions'][number];

const task = `You check the draft of a serial novel's next episode against numbered notes on the episodes before it. List each place where the draft contradicts a note: looks, age, names, habits, who is alive, who knows what, where things are.
- A change that the draft explains, a lie, a dream or a flashback is no contradiction. Where notes disagree, the later episode holds.
- draftQuote and noteQuote are one sentence each, copied exactly. note is the number in front of the note.
- explanation says in one sentence what does not fit. An empty list is a good answer.
${dataRule}`;

/** The best of every list, then the second best of every list, and so on. */
function interleave(lists: Note[][]): Note[] {
  return lists
    .flatMap((list) => list.map((note, rank) => ({ note, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ note }) => note);
}

/** Recall reads only the ends of a long query, so each passage of the draft asks for itself. */
async function evidenceFor(ctx: UserContext, story: Knowable, part: string): Promise<Note[]> {
  const entries: Note[][] = [];
  const passages: Note[][] = [];
  for (const passage of passagesOf(part)) {
    entries.push(await recalledEntries(ctx, story, passage));
    passages.push(await recalledPassages(ctx, story, passage));
  }
  const states = await latestEntries(ctx, story, 'character', mostNames);
  const lists: [Note[], number][] = [
    [states.filter(({ name }) => part.includes(name)), 0.15],
    [interleave(entries), 0.35],
    [interleave(passages), 0.5],
  ];
  return choose(lists, evidenceTokens).sort((a, b) => a.episode.number - b.episode.number);
}

function verified(draft: string, notes: Note[], claimed: Contradiction): Finding[] {
  const note = notes[claimed.note - 1];
  const draftQuote = findQuote(draft, claimed.draftQuote);
  if (!note || !draftQuote) return [];
  const isCurrent = note.kind === 'passage' || note.episode.isRead;
  const inEpisode = isCurrent ? findQuote(note.quote, claimed.noteQuote) : undefined;
  const earlierQuote = inEpisode ?? findQuote(note.text, claimed.noteQuote);
  if (!earlierQuote) return [];
  return [
    {
      explanation: storable(claimed.explanation, explanationLength),
      draftQuote,
      earlierEpisodeId: note.episode.id,
      earlierQuote,
      earlierIn: inEpisode ? 'episode' : 'entry',
    },
  ];
}

export function checkWorkload(characters: number): Workload {
  const { units: calls } = sizeOf(characters, charactersPerCall);
  const inputTokens = characters / calls + evidenceTokens + 1000;
  return Array.from({ length: calls }, () => ({ tier: 'main', inputTokens, outputTokens: 4000 }));
}

export async function findContradictions(
  ctx: UserContext,
  story: Knowable,
  draft: string,
  signal: AbortSignal,
): Promise<Finding[]> {
  const findings = new Map<string, Finding>();
  let claims = 0;
  for (const part of passagesOf(allowed(draft), charactersPerCall)) {
    const notes = await evidenceFor(ctx, story, part);
    const listed = notes.map((note, index) => `${index + 1}. ${allowed(lineOf(note))}`).join('\n');
    const { contradictions } = await generateValue(ctx, 'continuity-check', {
      prompt: {
        system: task,
        messages: [{ role: 'user', text: [asData('notes', listed), asData('draft', part)].join('\n') }],
        volatile: `Write each explanation in ${localeNames[ctx.locale]}.`,
      },
      schema: report,
      tier: 'main',
      maxTokens: 8192,
      signal,
      about: { draft: part, notes, locale: ctx.locale },
    });
    claims += contradictions.length;
    for (const finding of contradictions.flatMap((claimed) => verified(draft, notes, claimed)))
      findings.set(`${finding.draftQuote} ${finding.earlierEpisodeId}`, finding);
  }
  // "Nothing found" would be untrue of a model that found something and misquoted all of it.
  if (claims > 0 && findings.size === 0) throw new AppError('server.modelInvalid', { status: 503 });
  return [...findings.values()];
}
