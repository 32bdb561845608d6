import { randomUUID } from 'node:crypto';
import { openInMemory } from '#db/embedded.ts';
import { applyMigrations } from '#db/migrations.ts';
import {
  indexItems,
  readDataset,
  recall,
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
async function answer(services: RecallServices, { messages, questions }: Sample): Promise<Answer[]> {
  const scope = randomUUID();
  const items = messages.map((message, position) => ({ ...message, id: randomUUID(), position }));
  await indexItems(services, scope, items);
  const now = messages.at(-1)?.at ?? new Date(0);
  const latest = messages.slice(-limit).reverse();

  const answers: Answer[] = [];
  for (const question of questions) {
    const recalled = await recall(services, { scopes: [scope], query: question.text, limit, now });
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

function recallAt(cutoff: number, answers: Answer[]): number {
  const shares = answers.map(
    ({ ids, evidence }) =>
      ids.slice(0, cutoff).filter((id) => evidence.includes(id)).length / evidence.length,
  );
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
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
  const answers = await answerAll(scored);
  console.log(`Questions scored (categories 1 to 4, with evidence): ${answers.length}`);
  for (const cutoff of cutoffs)
    console.log(`Recall at ${cutoff}: ${(100 * recallAt(cutoff, answers)).toFixed(1)}%`);
}
