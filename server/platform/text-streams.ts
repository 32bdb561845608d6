// Text that is read while a model writes it: from memory in this process, and from its row anywhere else.
import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { afterCommit } from '#db/transactions.ts';
import { groupBy } from '#domain/group-by.ts';
import type { Services } from './context.ts';
import { watch } from './events.ts';

/** Where one kind of text is saved. */
export interface TextHome {
  /** It has an `id` and a `text`. */
  table: PgTable;
  /** Whether a row may still take the unfinished text `grown`. */
  isOpen: SQL;
  /** Told at each save. Publish it when the text is finished, too. */
  topic(id: string): string;
}

/** The streams being written here, by topic. */
export type TextStreams = Map<string, TextStream>;

export class TextStream {
  text = '';
  savedLength = 0;
  private ended = false;
  private readonly waiting = new Set<() => void>();

  /** Listeners find it once the open transaction has committed. */
  constructor(
    private readonly services: Services,
    readonly home: TextHome,
    readonly id: string,
  ) {
    afterCommit(() => {
      services.streams.set(home.topic(id), this);
      if (!beingSaved.has(services.streams)) keepSaving(services);
    });
  }

  /** Takes all that has been written so far. */
  show(text: string): void {
    this.text += text.slice(this.text.length);
    this.wake();
  }

  close(): void {
    this.services.streams.delete(this.home.topic(this.id));
    this.ended = true;
    this.wake();
  }

  /** Yields what follows `offset` as it arrives, until the stream ends or the signal fires. */
  async *read(offset: number, signal: AbortSignal): AsyncGenerator<string> {
    let resume = (): void => undefined;
    const listener = (): void => resume();
    this.waiting.add(listener);
    signal.addEventListener('abort', listener);
    try {
      while (!signal.aborted) {
        if (this.text.length > offset) {
          const unread = this.text.slice(offset);
          offset += unread.length;
          yield unread;
        } else if (this.ended) return;
        else await new Promise<void>((resolve) => (resume = resolve));
      }
    } finally {
      this.waiting.delete(listener);
      signal.removeEventListener('abort', listener);
    }
  }

  private wake(): void {
    for (const listener of this.waiting) listener();
  }
}

const saveEveryMs = 500;
/** Past 250 streams they are saved less often, so that saving takes a steady share of the database. */
const msForEachStream = 2;
const beingSaved = new WeakSet<TextStreams>();

/** Putting more texts into one statement would hold up the pages. */
const mostInStatement = 100;

/** A row that is locked is being finished, and is left alone. */
async function saveSome({ db, events }: Services, home: TextHome, growing: TextStream[]): Promise<void> {
  const { table, isOpen } = home;
  // Half a character is not valid JSON to PostgreSQL.
  const texts = growing.map(({ id, text }) => ({ id, grown: text.toWellFormed() }));
  await db.execute(sql`
    update ${table} set text = grown
    from (
      select id, grown from json_to_recordset(${JSON.stringify(texts)}::text::json) as given(id uuid, grown text)
      join ${table} using (id) where ${isOpen} for no key update of ${table} skip locked
    ) growing
    where ${table}.id = growing.id`);
  for (const [index, stream] of growing.entries()) stream.savedLength = texts[index]?.grown.length ?? 0;
  await events.publishEach(growing.map(({ id }) => home.topic(id)));
}

async function save(services: Services): Promise<void> {
  const changed = [...services.streams.values()].filter(({ text, savedLength }) => text.length > savedLength);
  for (const [home, growing] of groupBy(changed, (stream) => stream.home))
    while (growing.length > 0) await saveSome(services, home, growing.splice(0, mostInStatement));
}

function keepSaving(services: Services): void {
  const { streams, tasks } = services;
  function next(): void {
    if (streams.size === 0) beingSaved.delete(streams);
    else tasks.run('save-texts', () => save(services).finally(() => keepSaving(services)));
  }
  beingSaved.add(streams);
  setTimeout(next, Math.max(saveEveryMs, streams.size * msForEachStream)).unref();
}

/** How much of the text the caller already has, in UTF-16 units. */
export const textOffset = z.int().min(0).max(1_000_000).default(0);

/** `offset` is where `text` begins, so that a piece received twice does no harm. */
export interface TextEvent {
  type: 'text';
  offset: number;
  text: string;
}

/** The text from `offset` on as it grows, and last the `end` that `readSaved` gives. Check the caller's right first. */
export async function* followText<End>(
  services: Services,
  { topic, offset, signal }: { topic: string; offset: number; signal: AbortSignal },
  readSaved: () => Promise<{ text: string; end?: End }>,
): AsyncGenerator<TextEvent | End> {
  async function* fromMemory(): AsyncGenerator<TextEvent> {
    for await (const text of services.streams.get(topic)?.read(offset, signal) ?? []) {
      yield { type: 'text', offset, text };
      offset += text.length;
    }
  }

  yield* fromMemory();
  // It has ended, has not begun, or is being written by another instance.
  let savedLength = 0;
  for await (const { text, end } of watch(services, topic, signal, readSaved)) {
    // A job that is run again starts its text again.
    if (!end && text.length < savedLength) offset = 0;
    savedLength = text.length;
    if (text.length > offset) yield { type: 'text', offset, text: text.slice(offset) };
    if (end) {
      yield end;
      return;
    }
    offset = Math.max(offset, text.length);
    yield* fromMemory();
  }
}
