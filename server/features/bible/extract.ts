import { z } from 'zod';
import { bibleLimits } from '#domain/bible/entries.ts';
import { findQuote, passagesOf } from '#domain/bible/passages.ts';
import { sizeOf } from '#domain/money.ts';
import { generateValue, type Workload } from '#server/features/ai/index.ts';
import { asData } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { allowed, dataRule, storable } from './model-text.ts';
import type { ReadEntry } from './store.ts';

const charactersPerCall = 24_000;

const quote = z.string().max(bibleLimits.quote);
const fact = z.object({ name: z.string().max(bibleLimits.name), text: z.string().max(500), quote });

const facts = z.object({
  summary: z.string().min(1).max(bibleLimits.text),
  characters: z.array(fact).max(12),
  places: z.array(fact).max(6),
  threads: z.array(fact).max(6),
});
type Facts = z.output<typeof facts>;

const resolutions = z.object({ resolved: z.array(z.object({ thread: z.int(), quote })).max(20) });

const factsTask = `You keep the story bible of a serial novel. Note what this episode establishes, in the language of the episode, and add nothing that it does not say.
- summary: what happens, in up to 400 characters.
- characters: one for each named person, with what a later episode could get wrong: looks, age, habits, wounds, belongings, what they know, and where they stand at the end. Use a known name where it is the same person.
- places: one for each place that is described, with its lasting features.
- threads: each promise, mystery or threat that is opened here and left open, under a short name.
- quote: the one sentence of the episode that best shows the entry, copied exactly.
${dataRule}`;

const resolutionsTask = `You follow the open threads of a serial novel. List each one that this episode clearly brings to an end, by its number, with the sentence that ends it, copied exactly. A thread that is only mentioned stays open. ${dataRule}`;

/** Of reading one episode: each part is read for its entries, and again for the threads that it ends. */
export function readingWorkload(characters: number): Workload {
  const { units: parts } = sizeOf(characters, charactersPerCall);
  return [
    { tier: 'fast', inputTokens: characters + parts * 1000, outputTokens: parts * 3000 },
    { tier: 'fast', inputTokens: characters + parts * 3000, outputTokens: parts * 500 },
  ];
}

function partsOf(text: string): string[] {
  return passagesOf(allowed(text), charactersPerCall);
}

/**
 * The model sees this episode alone, with the known names that occur in it. So an entry can tell of no other
 * episode, and is safe for anyone who may read this one.
 */
export async function extractEntries(
  ctx: UserContext,
  text: string,
  knownNames: string[],
  signal: AbortSignal,
): Promise<ReadEntry[]> {
  const read: Facts[] = [];
  for (const part of partsOf(text)) {
    const names = knownNames.filter((name) => part.includes(name));
    const material = [asData('known_names', names.join('\n')), asData('episode', part)].join('\n');
    read.push(
      await generateValue(ctx, 'bible-update', {
        prompt: { system: factsTask, messages: [{ role: 'user', text: material }] },
        schema: facts,
        tier: 'fast',
        maxTokens: 8192,
        signal,
        about: { text: part, knownNames: names },
      }),
    );
  }
  const share = Math.floor(bibleLimits.text / read.length) - 1;
  const summary = read.map((part) => storable(part.summary, share)).join(' ');
  const named = (['character', 'place', 'thread'] as const).flatMap((kind) =>
    read
      .flatMap((part) => part[`${kind}s`])
      .map((found) => ({
        kind,
        name: storable(found.name, bibleLimits.name),
        text: storable(found.text, bibleLimits.text),
        quote: findQuote(text, found.quote) ?? '',
      }))
      .filter(({ name }) => name),
  );
  return [{ kind: 'summary' as const, name: '', text: summary.trim(), quote: '' }, ...named]
    .filter((entry) => entry.text)
    .map((entry) => ({ ...entry, resolves: false }));
}

export type Thread = Pick<ReadEntry, 'name' | 'text'>;

/** A call of its own, since it sees other episodes' threads. Nothing is kept of it but this episode's own words. */
export async function resolveThreads(
  ctx: UserContext,
  text: string,
  open: Thread[],
  signal: AbortSignal,
): Promise<ReadEntry[]> {
  if (open.length === 0) return [];
  const listed = open.map((thread, index) => `${index + 1}. ${thread.name}: ${thread.text}`).join('\n');
  const ended = new Map<string, ReadEntry>();
  for (const part of partsOf(text)) {
    const material = [asData('open_threads', listed), asData('episode', part)].join('\n');
    const { resolved } = await generateValue(ctx, 'bible-threads', {
      prompt: { system: resolutionsTask, messages: [{ role: 'user', text: material }] },
      schema: resolutions,
      tier: 'fast',
      maxTokens: 4096,
      signal,
      about: { text: part, open },
    });
    for (const resolution of resolved) {
      const name = open[resolution.thread - 1]?.name;
      const words = findQuote(text, resolution.quote);
      if (name && words) ended.set(name, { kind: 'thread', name, text: words, quote: words, resolves: true });
    }
  }
  return [...ended.values()];
}
