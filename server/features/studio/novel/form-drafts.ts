import { and, desc, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { novels } from '#db/schema/novels.ts';
import { novelDrafts } from '#db/schema/studio.ts';
import { lockUser } from '#db/sql.ts';
import { novelLimits, studioLimits } from '#domain/novels/limits.ts';
import { id, text, timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { settingsInput } from './settings.ts';

/** The fields are kept as typed, with room for a text that is still too long. */
export const novelDraftInput = z.object({
  id,
  fields: z.partialRecord(
    settingsInput.omit({ cover: true }).keyof(),
    text({ max: 5 * novelLimits.description }),
  ),
});

export const novelDraft = z.object({
  id: z.string(),
  fields: z.record(z.string(), z.string()),
  savedAt: timestamp,
});

export function listNovelDrafts({ db, user }: UserContext): Promise<z.input<typeof novelDraft>[]> {
  return db
    .select()
    .from(novelDrafts)
    .where(eq(novelDrafts.authorId, user.id))
    .orderBy(desc(novelDrafts.savedAt));
}

export async function saveNovelDraft(
  { db, user, clock }: UserContext,
  input: z.output<typeof novelDraftInput>,
): Promise<{ id: string }> {
  const own = eq(novelDrafts.authorId, user.id);
  const max = studioLimits.novelDrafts;
  await db.transaction(async () => {
    await lockUser(db, user.id);
    // An autosave can arrive after the form itself.
    if (await db.$count(novels, eq(novels.id, input.id))) return;
    if ((await db.$count(novelDrafts, and(own, ne(novelDrafts.id, input.id)))) >= max)
      throw new AppError('studio.tooManyDrafts', { status: 409, params: { max } });
    const saved = { fields: input.fields, savedAt: clock.now() };
    await db
      .insert(novelDrafts)
      .values({ id: input.id, authorId: user.id, ...saved })
      .onConflictDoUpdate({ target: novelDrafts.id, set: saved, setWhere: own });
  });
  return input;
}

export async function deleteNovelDraft({ db, user }: UserContext, draftId: string): Promise<void> {
  await db.delete(novelDrafts).where(and(eq(novelDrafts.id, draftId), eq(novelDrafts.authorId, user.id)));
}
