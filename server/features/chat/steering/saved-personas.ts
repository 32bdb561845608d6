import { and, asc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { savedPersonas } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { assertTextAllowed, defineUndo, type Undoable } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { personaInput } from '../settings.ts';

type Saved = typeof savedPersonas.$inferSelect;

export const savedPersonaInput = personaInput.omit({ chatId: true });
export const personaList = z.array(z.object({ id: z.string(), name: z.string(), about: z.string() }));

export function listPersonas({ db, user }: UserContext): Promise<Saved[]> {
  return db
    .select()
    .from(savedPersonas)
    .where(eq(savedPersonas.userId, user.id))
    .orderBy(asc(savedPersonas.createdAt), asc(savedPersonas.id));
}

/** The same persona is kept once. Call it with the user's lock. */
async function keep(ctx: UserContext, persona: typeof savedPersonas.$inferInsert): Promise<void> {
  const kept = await listPersonas(ctx);
  if (kept.some(({ name, about }) => name === persona.name && about === persona.about)) return;
  if (kept.length >= chatLimits.savedPersonas)
    throw new AppError('chat.tooManyPersonas', { status: 409, params: { max: chatLimits.savedPersonas } });
  await ctx.db.insert(savedPersonas).values(persona);
}

/** A chat judges it again by who is in that room. */
export function savePersona(ctx: UserContext, persona: z.output<typeof savedPersonaInput>): Promise<void> {
  const { db, user, clock } = ctx;
  if (!persona.name && !persona.about) throw new AppError('chat.emptyPersona', { field: 'name' });
  for (const field of ['name', 'about'] as const)
    assertTextAllowed(persona[field], { involvesMinor: false }, field);
  return db.transaction(async () => {
    await lockUser(db, user.id);
    await keep(ctx, { ...persona, userId: user.id, createdAt: clock.now() });
  });
}

export const personaUndo = defineUndo<Saved>('persona', keep);

/** The chats that use it keep their copies. */
export function removePersona(ctx: UserContext, id: string): Promise<Undoable> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    const [removed] = await db
      .delete(savedPersonas)
      .where(and(eq(savedPersonas.id, id), eq(savedPersonas.userId, user.id)))
      .returning();
    if (!removed) throw new AppError('chat.personaNotFound', { status: 404 });
    return personaUndo.offer(ctx, id, removed);
  });
}
