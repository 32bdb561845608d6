import { eq, lt } from 'drizzle-orm';
import { answeredRequests } from '#db/schema/platform.ts';
import { lock } from '#db/sql.ts';
import { id } from '#domain/schemas.ts';
import { after, day, hour } from '#domain/time.ts';
import type { Services } from './context.ts';
import type { Schedule } from './schedules.ts';

/** As long as a browser keeps the draft that holds the id. */
const keptMs = 30 * day;

/** Part of every create's input: a UUID that the client makes. */
export const repeatable = { requestId: id.optional() };

/**
 * Runs `create` in a transaction, unless this caller has sent this very input before: then it gives the first answer.
 * That is kept as JSON, so it should be ids alone. The same id with other content is another request, so that edited text is never dropped as a repeat.
 */
export function once<Input extends { requestId?: string }, Answer>(
  { db, keys, clock, user }: Services & { user: { id: string } | null },
  { requestId, ...input }: Input,
  create: (input: Omit<Input, 'requestId'>) => Promise<Answer>,
): Promise<Answer> {
  return db.transaction(async () => {
    if (!requestId) return create(input);
    const key = keys.hash('request', JSON.stringify([user?.id, requestId, input]));
    await lock(db, `request:${key}`);
    const [earlier] = await db.select().from(answeredRequests).where(eq(answeredRequests.key, key));
    if (earlier) return earlier.answer.value as Answer;
    const value = await create(input);
    await db.insert(answeredRequests).values({ key, answer: { value }, answeredAt: clock.now() });
    return value;
  });
}

export const pruneAnsweredRequests: Schedule = {
  name: 'prune-answered-requests',
  everyMs: hour,
  run: ({ db, clock }) =>
    db.delete(answeredRequests).where(lt(answeredRequests.answeredAt, after(clock.now(), -keptMs))),
};
