import { randomUUID } from 'node:crypto';
import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { chatImports } from '#db/schema/chat/imports.ts';
import { lockUser } from '#db/sql.ts';
import { megabyte } from '#domain/bodies.ts';
import { importLimits } from '#domain/chat/limits.ts';
import { hour } from '#domain/time.ts';
import { characterId, publicIdOf } from '#server/features/characters/index.ts';
import { checkFileSize } from '#server/formats/bytes.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { errorText } from '#server/platform/failures.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { upload } from '#server/platform/upload.ts';
import { nextNumber } from '../conversation.ts';
import { assertOpen, findPartner } from '../partner.ts';
import { clearAway, importChatJob, isRunning, keyOf, type ChatImport } from './job.ts';

const uploads: RateLimit = { name: 'chat-imports', hits: 30, windowMs: hour };

export const importInput = z.object({
  characterId,
  file: upload,
  /** Leaves out the texts that break the safety rules, instead of refusing the file. */
  skipRefused: z.boolean().default(false),
});

export const importStatus = z.object({
  /** Once it is done, this is the new chat's id too. */
  id: z.string(),
  characterId: z.string(),
  fileName: z.string(),
  status: z.enum(chatImports.status.enumValues),
  percent: z.number(),
  imported: z.number(),
  skipped: z.number(),
  failure: z.object({ code: z.string(), message: z.string() }).nullable(),
});

function importsOf({ db, user }: UserContext): Promise<ChatImport[]> {
  return db
    .select()
    .from(chatImports)
    .where(eq(chatImports.userId, user.id))
    .orderBy(desc(chatImports.createdAt));
}

export async function listImports(ctx: UserContext): Promise<z.input<typeof importStatus>[]> {
  return (await importsOf(ctx)).map(({ failure, ...row }) => ({
    ...row,
    characterId: publicIdOf({ id: row.characterId }),
    failure: failure && { code: failure.code, message: errorText(ctx.locale, failure.code, failure.params) },
  }));
}

export async function startImport(
  ctx: UserContext,
  { file, skipRefused, ...input }: z.output<typeof importInput>,
): Promise<{ importId: string }> {
  const { db, user, files, clock, locale } = ctx;
  const partner = await findPartner(ctx, input.characterId);
  assertOpen(partner);
  const [id, bytes, { id: partnerId }] = [randomUUID(), file.content.length, partner.character];
  checkFileSize(bytes, importLimits.bytes);
  await nextNumber(ctx, { characterId: partnerId, rootId: null });
  await enforce(ctx, uploads, user.id);
  try {
    await files.put(keyOf(id), file.content);
    await db.transaction(async () => {
      await lockUser(db, user.id);
      const earlier = await importsOf(ctx);
      if (earlier.some(({ status }) => status === 'running'))
        throw new AppError('chat.importRunning', { status: 409 });
      const taken = earlier.reduce((sum, row) => sum + (row.status === 'done' ? row.bytes : 0), bytes);
      if (taken > importLimits.bytesInDay)
        throw new AppError('chat.importedEnough', {
          status: 429,
          params: { max: importLimits.bytesInDay / megabyte },
        });
      const now = clock.now();
      await db.insert(chatImports).values({
        ...{ id, bytes, skipRefused, userId: user.id, characterId: partnerId, fileName: file.name },
        ...{ status: 'running', createdAt: now, updatedAt: now },
      });
      await ctx.queue.enqueue(importChatJob, { id, locale }, user.id);
    });
  } catch (error) {
    await clearAway(ctx, id);
    throw error;
  }
  return { importId: id };
}

/** Its job sees this within a second or so of indexing, and clears away what it has made. */
export async function cancelImport({ db, user, clock }: UserContext, id: string): Promise<void> {
  const [cancelled] = await db
    .update(chatImports)
    .set({ status: 'cancelled', updatedAt: clock.now() })
    .where(and(eq(chatImports.id, id), eq(chatImports.userId, user.id), isRunning))
    .returning({ id: chatImports.id });
  if (!cancelled) throw new AppError('chat.importEnded', { status: 404 });
}
