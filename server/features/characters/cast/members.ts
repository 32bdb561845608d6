import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { castLimits } from '#domain/novels/cast.ts';
import { id } from '#domain/schemas.ts';
import {
  assertNoMinors,
  holdMembers,
  inNovel,
  ownNovel,
  type HeldMember,
  type Novel,
} from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { comesFrom, ownedBy, suggestedTo } from '../policy.ts';

export const memberInput = z.object({ novelId: id, characterId: id });
type MemberInput = z.output<typeof memberInput>;

export const addInput = z.object({ novelId: id, characterIds: z.array(id).min(1).max(castLimits.members) });

/** Runs `work` on one of the user's novels, with it and its cast held. */
export async function changeCast<Result>(
  ctx: UserContext,
  novelId: string,
  work: (members: HeldMember[], novel: Novel) => Promise<Result>,
): Promise<Result> {
  await ownNovel(ctx, novelId);
  return inNovel(ctx, novelId, async () =>
    work(await holdMembers(ctx, novelId), await ownNovel(ctx, novelId)),
  );
}

export function memberOf(members: HeldMember[], characterId: string, field?: string): HeldMember {
  const member = members.find((candidate) => candidate.id === characterId);
  if (!member) throw new AppError('cast.notMember', { status: 404, field });
  return member;
}

export function isMember({ novelId, characterId }: MemberInput): SQL | undefined {
  return and(eq(castMembers.novelId, novelId), eq(castMembers.characterId, characterId));
}

/** The author's active characters, and those suggested for this novel. One that is cast already stays where it is. */
export function addMembers(
  ctx: UserContext,
  { novelId, characterIds }: z.output<typeof addInput>,
): Promise<void> {
  const { db, user } = ctx;
  return changeCast(ctx, novelId, async (members, novel) => {
    const wanted = [...new Set(characterIds)].filter((wish) => !members.some((member) => member.id === wish));
    if (wanted.length === 0) return;
    const { name, age, isActive, isTemporary, hiddenReason, story } = characters;
    const found = await db
      .select({ name, age, isActive, isTemporary, hiddenReason, story })
      .from(characters)
      .where(
        and(inArray(characters.id, wanted), or(ownedBy(user), and(suggestedTo(user), comesFrom(novelId)))),
      )
      .for('share');
    if (found.length < wanted.length) throw new AppError('characters.notFound', { status: 404 });
    const told = found.find((character) => character.story);
    if (told) throw new AppError('workshop.onlyCharacters', { params: { name: told.name } });
    const hidden = found.find((character) => character.hiddenReason !== null);
    if (hidden) throw new AppError('cast.hidden', { status: 409, params: { name: hidden.name } });
    const resting = found.find((character) => !character.isActive && !character.isTemporary);
    if (resting) throw new AppError('cast.inactive', { status: 409, params: { name: resting.name } });
    if (novel.ageRating === 'adult') assertNoMinors(found);
    if (members.length + wanted.length > castLimits.members)
      throw new AppError('cast.full', { status: 409, params: { max: castLimits.members } });
    const first = (members.at(-1)?.position ?? 0) + 1;
    await db
      .insert(castMembers)
      .values(wanted.map((characterId, index) => ({ novelId, characterId, position: first + index })));
  });
}

/** Its persona and relationships go with it. */
export function removeMember(ctx: UserContext, input: MemberInput): Promise<void> {
  return changeCast(ctx, input.novelId, async () => {
    await ctx.db.delete(castMembers).where(isMember(input));
  });
}

export function moveToFront(ctx: UserContext, input: MemberInput): Promise<void> {
  return changeCast(ctx, input.novelId, async (members) => {
    memberOf(members, input.characterId);
    const position = Math.min(...members.map((member) => member.position)) - 1;
    await ctx.db.update(castMembers).set({ position }).where(isMember(input));
  });
}
