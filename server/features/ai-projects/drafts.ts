import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { aiProjectDrafts } from '#db/schema/ai-projects.ts';
import { novels } from '#db/schema/novels.ts';
import { lockUser } from '#db/sql.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { id, text } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { planInput } from './change.ts';
import { changeProject, writeProject } from './project.ts';

/** The fields are kept as typed, with room for a text that is still too long. */
export const draftInput = z.object({
  id,
  fields: z.partialRecord(
    planInput.omit({ cover: true }).keyof(),
    text({ max: 5 * novelLimits.description }),
  ),
});

export const editsInput = draftInput.pick({ fields: true }).extend({ novelId: id });

export const projectDraft = z.object({ id: z.string(), fields: z.record(z.string(), z.string()) });

export async function readDraft({ db, user }: UserContext): Promise<z.input<typeof projectDraft> | null> {
  const [draft] = await db.select().from(aiProjectDrafts).where(eq(aiProjectDrafts.userId, user.id));
  return draft ?? null;
}

export function saveDraft(
  { db, user, clock }: UserContext,
  input: z.output<typeof draftInput>,
): Promise<{ id: string }> {
  return db.transaction(async () => {
    await lockUser(db, user.id);
    // An autosave can arrive after the form itself.
    if (await db.$count(novels, eq(novels.id, input.id))) return input;
    const saved = { ...input, savedAt: clock.now() };
    await db
      .insert(aiProjectDrafts)
      .values({ userId: user.id, ...saved })
      .onConflictDoUpdate({ target: aiProjectDrafts.userId, set: saved });
    return input;
  });
}

export async function discardDraft({ db, user }: UserContext): Promise<void> {
  await db.delete(aiProjectDrafts).where(eq(aiProjectDrafts.userId, user.id));
}

/** Kept beside the plan until its form is sent, since readers may be looking at the novel. */
export function saveEdits(
  ctx: UserContext,
  { novelId, fields }: z.output<typeof editsInput>,
): Promise<{ novelId: string }> {
  return changeProject(ctx, novelId, async () => {
    await writeProject(ctx, novelId, { edits: fields });
    return { novelId };
  });
}
