import { eq } from 'drizzle-orm';
import { users } from '#db/schema/accounts.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { findVisibleCharacter } from './character.ts';
import { toCard, type CharacterProfile } from './views.ts';

export async function getCharacter(ctx: ViewerContext, id: string): Promise<CharacterProfile> {
  const character = await findVisibleCharacter(ctx, id);
  const [owner] = character.ownerId
    ? await ctx.db.select({ name: users.displayName }).from(users).where(eq(users.id, character.ownerId))
    : [];
  return { ...toCard(character, owner?.name ?? null, ctx.user), sheet: character.sheet };
}
