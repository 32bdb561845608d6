import { randomUUID } from 'node:crypto';
import { openInMemory } from '#db/embedded.ts';
import { applyMigrations } from '#db/migrations.ts';
import {
  indexItems,
  readDataset,
  recall,
  type Note,
  type RecallServices,
  type Sample,
} from '#server/features/ai/index.ts';
import { knownMigrations } from '#server/platform/database.ts';
import { OperatorError } from '#server/platform/errors.ts';

const cutoffs = [5, 10, 25];
const limit = Math.max(...cutoffs);

type Question = Sample['questions'][number];
type Answer = Question & { ids: string[] };

/** Asks each question just after the conversation's last message. */
async function answer(services: RecallServices, sample: Sample): Promise<Answer[]> {
  const { messages, questions, facts, asker } = sample;
  const scope = randomUUID();
  const items = messages.map((message, position) => ({ ...message, id: randomUUID(), position }));
  await indexItems(services, scope, items);
  const now = messages.at(-1)?.at ?? new Date(0);
  const latest = messages.slice(-limit).reverse();
  const notes = facts.map(({ text, evidence }) => ({
    scope,
    text,
    positions: items.filter(({ label }) => evidence.includes(label)).map(({ position }) => position),
  }));
  const findNotes = (): Promise<Note[]> => Promise.resolve(notes);

  const answers: Answer[] = [];
  for (const question of questions) {
    const recalled = await recall(services, {
      scopes: [scope],
      query: question.text,
      asker,
      findNotes,
      limit,
      now,
    });
    // When fewer match, the latest messages fill the list, as they fill a chat's prompt.
    const best = [...recalled.flatMap(({ position }) => messages[position] ?? []), ...latest];
    answers.push({ ...question, ids: [...new Set(best.map(({ label }) => label))].slice(0, limit) });
  }
  return answers;
}

/** In a database that lives in memory, so the site's is never opened. */
async function answerAll(samples: Sample[]): Promise<Answer[]> {
  const { db, close } = await openInMemory();
  try {
    await applyMigrations(db, knownMigrations());
    const answers: Answer[] = [];
    for (const sample of samples)
      answers.push(...(await answer({ db, config: { timeZone: 'UTC' } }, sample)));
    return answers;
  } finally {
    await close();
  }
}

function isScored({ evidence }: Question): boolean {
  return evidence.length > 0;
}

function recallAt(cutoff: number, answers: Answer[]): string {
  const shares = answers.map(
    ({ ids, evidence }) =>
      ids.slice(0, cutoff).filter((id) => evidence.includes(id)).length / evidence.length,
  );
  return `${((100 * shares.reduce((sum, share) => sum + share, 0)) / shares.length).toFixed(1)}%`;
}

export async function evalMemory(file: string, { ranked = false }: { ranked?: boolean }): Promise<void> {
  const samples = await readDataset(file);
  if (ranked) {
    for (const { text, ids } of await answerAll(samples))
      console.log(JSON.stringify({ question: text, ids }));
    return;
  }

  const scored = samples.map((sample) => ({ ...sample, questions: sample.questions.filter(isScored) }));
  if (scored.every(({ questions }) => questions.length === 0)) {
    throw new OperatorError(
      `No question in ${file} has both evidence and a category from 1 to 4. Try --ranked.`,
    );
  }
  const answers = await answerAll(scored.map((sample) => ({ ...sample, facts: [] })));
  const withFacts = scored.some(({ facts }) => facts.length > 0) ? await answerAll(scored) : undefined;
  console.log(`Questions scored (categories 1 to 4, with evidence): ${answers.length}`);
  for (const cutoff of cutoffs) {
    const aided = withFacts ? ` (${recallAt(cutoff, withFacts)} with the facts)` : '';
    console.log(`Recall at ${cutoff}: ${recallAt(cutoff, answers)}${aided}`);
  }
}
