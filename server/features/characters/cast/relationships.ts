import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { castRelationships } from '#db/schema/characters/cast.ts';
import { castLimits, type Relationship } from '#domain/novels/cast.ts';
import { id, line, text } from '#domain/schemas.ts';
import {
  assertRelationshipAllowed,
  defineUndo,
  isRelationshipAllowed,
  type Undoable,
} from '#server/features/base/index.ts';
import { holdMembers } from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changeCast, memberOf } from './members.ts';
import { relationshipsAmong } from './read.ts';

const pair = z.object({ fromId: id, toId: id });
type Pair = z.output<typeof pair>;

export const relationship = pair.extend({
  label: line({ min: 1, max: castLimits.relationshipLabel }),
  description: text({ max: castLimits.relationshipDescription }).default(''),
  isMutual: z.boolean().default(true),
});

/** `replaces` names the relationship that is being edited. */
export const relateInput = relationship.extend({ novelId: id, replaces: pair.optional() });
export const unrelateInput = pair.extend({ novelId: id });

export function isBetween(novelId: string, { fromId, toId }: Pair): SQL | undefined {
  const tie = castRelationships;
  return and(eq(tie.novelId, novelId), eq(tie.fromId, fromId), eq(tie.toId, toId));
}

/** Two characters have one mutual relationship, or one in each direction. */
function clashes(one: Relationship, other: Relationship): boolean {
  if (one.fromId === other.fromId && one.toId === other.toId) return true;
  return one.fromId === other.toId && one.toId === other.fromId && (one.isMutual || other.isMutual);
}

/** Those of `wanted` that `relate` would accept among these members, in turn. */
export function acceptableAmong(
  members: { id: string; age: number }[],
  wanted: Relationship[],
): Relationship[] {
  const accepted: Relationship[] = [];
  for (const tie of wanted) {
    const ages = members.filter((member) => [tie.fromId, tie.toId].includes(member.id)).map(({ age }) => age);
    if (
      ages.length === 2 &&
      isRelationshipAllowed(ages, tie) &&
      !accepted.some((other) => clashes(tie, other))
    )
      accepted.push(tie);
  }
  return accepted.slice(0, castLimits.relationships);
}

export function relate(
  ctx: UserContext,
  { novelId, replaces, ...tie }: z.output<typeof relateInput>,
): Promise<void> {
  return changeCast(ctx, novelId, async (members) => {
    if (tie.fromId === tie.toId) throw new AppError('cast.sameCharacter', { field: 'toId' });
    const ages = (['fromId', 'toId'] as const).map((end) => memberOf(members, tie[end], end).age);
    assertRelationshipAllowed(ages, tie);
    if (replaces) await ctx.db.delete(castRelationships).where(isBetween(novelId, replaces));
    const current = await relationshipsAmong(ctx, novelId, members);
    if (current.some((other) => clashes(tie, other)))
      throw new AppError('cast.alreadyRelated', { status: 409, field: 'toId' });
    const max = castLimits.relationships;
    if (current.length >= max)
      throw new AppError('cast.tooManyRelationships', { status: 409, params: { max } });
    await ctx.db.insert(castRelationships).values({ novelId, ...tie });
  });
}

export const relationshipUndo = defineUndo<(Relationship & { novelId: string })[]>(
  'relationship',
  async (ctx, ties) => {
    for (const tie of ties) await relate(ctx, tie);
  },
);

export function unrelate(
  ctx: UserContext,
  { novelId, ...ends }: z.output<typeof unrelateInput>,
): Promise<Undoable> {
  return changeCast(ctx, novelId, async () => {
    const removed = await ctx.db.delete(castRelationships).where(isBetween(novelId, ends)).returning();
    return relationshipUndo.offer(ctx, novelId, removed);
  });
}

/**
 * What the relationships become when a proposal is taken. It speaks only for the members that it names, so those of
 * anyone else, who was resting or joined later, stay. `leftOut` counts the proposed ones that no longer fit the cast.
 */
export async function withProposal(
  services: Services,
  novelId: string,
  proposed: Relationship[],
): Promise<{ current: Relationship[]; merged: Relationship[]; leftOut: number }> {
  const members = await holdMembers(services, novelId);
  const current = await relationshipsAmong(services, novelId, members);
  const fitting = acceptableAmong(members, proposed);
  const named = new Set(fitting.flatMap(({ fromId, toId }) => [fromId, toId]));
  const kept = current.filter(({ fromId, toId }) => !named.has(fromId) || !named.has(toId));
  const taken = fitting.slice(0, castLimits.relationships - kept.length);
  return { current, merged: [...taken, ...kept], leftOut: proposed.length - taken.length };
}

/** Puts these in the place of all the novel's relationships. Call it inside `changeCast`. */
export async function replaceRelationships(
  { db }: Services,
  novelId: string,
  ties: Relationship[],
): Promise<void> {
  await db.delete(castRelationships).where(eq(castRelationships.novelId, novelId));
  if (ties.length > 0) await db.insert(castRelationships).values(ties.map((tie) => ({ novelId, ...tie })));
}
