// The messages are indexed first, under the id that the chat will have. One transaction then makes the chat.
import { and, eq, lt, sql, type SQL } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { chatImports } from '#db/schema/chat/imports.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { lockUser } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { truncate } from '#domain/text.ts';
import { after, day, minute } from '#domain/time.ts';
import { createUserContext } from '#server/features/accounts/index.ts';
import { forgetScope, indexItems } from '#server/features/ai/index.ts';
import { notify, romanceAllowed } from '#server/features/base/index.ts';
import { publicIdOf } from '#server/features/characters/index.ts';
import type { ImportedMessage, PreparedChat } from '#server/formats/chats/prepare.ts';
import { removeStored } from '#server/platform/backup-lock.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError, storedFailureOf } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { isPassingOutage } from '#server/platform/failures.ts';
import type { Job } from '#server/platform/queue.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { addConversation } from '../conversation.ts';
import { assertOpen, findPartner, pathOf, type Partner } from '../partner.ts';
import { agesIn } from '../scene.ts';

export type ChatImport = typeof chatImports.$inferSelect;

/** Only the end is read for facts and for the summary, since the model would take long and cost much for the rest. */
const readByModel = { facts: 40, summary: 200 };

export const keyOf = (id: string): string => `chat-imports/${id}`;
export const isRunning = eq(chatImports.status, 'running');

/** Returns false if the import has been cancelled, from any instance. */
async function report(
  services: Services,
  { id, userId }: ChatImport,
  changes: Partial<ChatImport>,
): Promise<boolean> {
  const rows = await services.db
    .update(chatImports)
    .set({ ...changes, updatedAt: services.clock.now() })
    .where(and(eq(chatImports.id, id), isRunning))
    .returning({ id: chatImports.id });
  await services.events.publish(userTopic(userId), { type: 'import', id });
  return rows.length > 0;
}

function rowsOf(batch: Uint8Array): ImportedMessage[] {
  return JSON.parse(new TextDecoder().decode(batch)) as ImportedMessage[];
}

async function saveChat(
  ctx: UserContext,
  row: ChatImport,
  chat: PreparedChat,
  judged: Partner,
): Promise<void> {
  const { db, user, clock } = ctx;
  const { count, skipped, personaName } = chat;
  await lockUser(db, user.id);
  const partner = await findPartner(ctx, row.characterId);
  assertOpen(partner);
  if (partner.character.age < judged.character.age) throw new AppError('chat.importInterrupted');
  if (!(await report(ctx, row, { status: 'done', percent: 100, imported: count, skipped }))) return;
  const title = truncate(row.fileName.replace(/\.jsonl?$/i, ''), chatLimits.title.max);
  const fields = { title, personaName, lastSeq: count, createdAt: new Date(chat.firstAt) };
  const conversation = await addConversation(ctx, partner, fields, row.id);

  for (const batch of chat.batches)
    await db.execute(sql`
      insert into ${messages} (id, conversation_id, seq, variant, shown, sender, speaker_id, text, status, forgotten, is_prose, unread, created_at)
      select id, ${row.id}::uuid, seq, variant, shown,
        case when "isUser" then 'user' else 'character' end, case when not "isUser" then ${row.characterId}::uuid end,
        text, 'done', forgotten, "isProse", shown and not forgotten and seq > ${count - readByModel.facts}::int,
        to_timestamp("sentAt" / 1000.0)
      from jsonb_to_recordset(${new TextDecoder().decode(batch)}::text::jsonb)
        as said(id uuid, seq int, variant int, shown boolean, "isUser" boolean, text text, forgotten boolean, "isProse" boolean, "sentAt" bigint)`);
  const toSeq = count - readByModel.summary;
  if (toSeq > 0)
    await db.insert(memories).values({
      conversationId: row.id,
      kind: 'summary',
      text: '',
      fromSeq: 1,
      toSeq,
      createdAt: clock.now(),
    });
  const params = { work: 'chat-import', title };
  await notify(ctx, [user.id], {
    kind: 'generationDone',
    subject: row.id,
    params,
    url: pathOf(conversation),
  });
}

async function bringIn(ctx: UserContext, row: ChatImport): Promise<void> {
  const { db, files, workers, config, clock, user, tasks } = ctx;
  const partner = await findPartner(ctx, row.characterId);
  const content = await files.get(keyOf(row.id));
  if (!content) throw new AppError('chat.importInterrupted');
  const names = { char: partner.character.name, user: user.displayName };
  const order = {
    content,
    names,
    timeZone: config.timeZone,
    now: clock.now().getTime(),
    involvesMinor: !romanceAllowed(agesIn(ctx, [partner])),
    skipRefused: row.skipRefused,
  };
  const chat = await workers.run('prepareChat', order, {
    memberId: user.id,
    signal: tasks.stopping,
    ms: 10 * minute,
  });

  let told = -Infinity;
  for (const [index, batch] of chat.batches.entries()) {
    tasks.stopping.throwIfAborted();
    await ctx.pace('background');
    if (performance.now() - told > 1000) {
      if (!(await report(ctx, row, { percent: Math.floor(10 + (85 * index) / chat.batches.length) }))) return;
      told = performance.now();
    }
    const items = rowsOf(batch)
      .filter(({ shown, forgotten }) => shown && !forgotten)
      .map(({ id, seq, isUser, sentAt, text }) => ({
        id,
        position: seq,
        speaker: isUser ? chat.personaName || names.user : names.char,
        at: new Date(sentAt),
        text,
      }));
    await indexItems(ctx, row.id, items);
  }
  await db.transaction(() => saveChat(ctx, row, chat, partner));
}

/** Removes the upload, and the index of a chat that never came to be. */
export async function clearAway(services: Services, id: string): Promise<void> {
  if ((await services.db.$count(conversations, eq(conversations.id, id))) === 0)
    await forgetScope(services, id);
  await removeStored(services, [keyOf(id)]);
}

export const importChatJob: Job<{ id: string; locale: Locale }> = {
  name: 'import-chat',
  retries: 5,
  async run(services, { id, locale }) {
    const [row] = await services.db
      .select()
      .from(chatImports)
      .where(and(eq(chatImports.id, id), isRunning));
    try {
      if (row) await bringIn(await createUserContext(services, row.userId, locale), row);
    } catch (error) {
      // After a restart or an outage, the queue runs it again, and each message replaces what had its place in the index.
      if (!row || services.tasks.stopping.aborted || isPassingOutage(error)) throw error;
      if (await report(services, row, { status: 'failed', failure: storedFailureOf(error) }))
        await notify(services, [row.userId], {
          kind: 'generationFailed',
          subject: id,
          params: { work: 'chat-import', title: row.fileName },
          url: `/chat/${publicIdOf({ id: row.characterId })}/import`,
        });
      if (!(error instanceof AppError)) services.log.error({ error }, 'chat import failed');
    }
    await clearAway(services, id);
  },
};

/** Ends an import that nobody is working on any more, and forgets each a day after its end. */
export const sweepImports: Schedule = {
  name: 'sweep-chat-imports',
  everyMs: 10 * minute,
  async run(services) {
    const { db, clock } = services;
    const idleFor = (ms: number): SQL => lt(chatImports.updatedAt, after(clock.now(), -ms));
    for (const row of await db
      .select()
      .from(chatImports)
      .where(and(isRunning, idleFor(60 * minute)))) {
      await report(services, row, { status: 'failed', failure: { code: 'chat.importInterrupted' } });
      await clearAway(services, row.id);
    }
    for (const { id } of await db.select().from(chatImports).where(idleFor(day))) {
      await clearAway(services, id);
      await db.delete(chatImports).where(eq(chatImports.id, id));
    }
  },
};
