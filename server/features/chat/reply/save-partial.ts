import { sql } from 'drizzle-orm';
import type { Services } from '#server/platform/context.ts';
import type { TextStream, TextStreams } from '#server/platform/text-streams.ts';
import { replyTopic } from './fail.ts';

interface Growing {
  id: string;
  stream: TextStream;
  savedLength: number;
}

const saveEveryMs = 500;
/** Past 250 replies they are saved less often, so that saving takes a steady share of the database. */
const msForEachReply = 2;
const growingIn = new WeakMap<TextStreams, Set<Growing>>();

/** One statement for them all. A row that is locked is being finished, and is left alone. */
async function save({ db, events }: Services, replies: Growing[]): Promise<void> {
  if (replies.length === 0) return;
  // Half a character is not valid JSON to PostgreSQL.
  const texts = replies.map(({ id, stream }) => ({
    id,
    text: stream.text.replace(/\p{Surrogate}/gu, '\uFFFD'),
  }));
  await db.execute(sql`
    update messages set text = growing.text
    from (
      select id, given.text from json_to_recordset(${JSON.stringify(texts)}::text::json) as given(id uuid, text text)
      join messages using (id) where status = 'pending' for no key update of messages skip locked
    ) growing
    where messages.id = growing.id`);
  for (const [index, reply] of replies.entries()) reply.savedLength = texts[index]?.text.length ?? 0;
  await events.publishEach(replies.map(({ id }) => replyTopic(id)));
}

function saveUntilNoneIsLeft(services: Services, growing: Set<Growing>): void {
  function next(): void {
    if (growing.size === 0) return void growingIn.delete(services.streams);
    const changed = [...growing].filter(({ stream, savedLength }) => stream.text.length > savedLength);
    services.tasks.run('save-replies', () =>
      save(services, changed).finally(() => saveUntilNoneIsLeft(services, growing)),
    );
  }
  setTimeout(next, Math.max(saveEveryMs, growing.size * msForEachReply)).unref();
}

/** Saves a reply's text as it grows, for a reload and for other instances. Returns the function that stops. */
export function keepSaving(services: Services, id: string, stream: TextStream): () => void {
  const reply = { id, stream, savedLength: 0 };
  const others = growingIn.get(services.streams);
  const growing = (others ?? new Set()).add(reply);
  growingIn.set(services.streams, growing);
  if (!others) saveUntilNoneIsLeft(services, growing);
  return () => growing.delete(reply);
}
