import { and, desc, eq, inArray, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { conversations } from '#db/schema/chat/chat.ts';
import { typedPattern } from '#domain/base/search/typing.ts';
import { chatLimits, groupLimits } from '#domain/chat/limits.ts';
import { line } from '#domain/schemas.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { characterId, guideId, isPublic, visibleTo } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { describePartner, partnerView } from '../open.ts';
import { findPartners } from '../partner.ts';
import { startPrice } from '../start.ts';

export const candidatesInput = z.object({
  query: line({ max: chatLimits.query.max }).default(''),
  /** Listed first, whatever the query. */
  chosen: z
    .array(characterId)
    .max(4 * groupLimits.members.max)
    .default([]),
});

export const candidates = z.object({
  items: z.array(partnerView.extend({ locked: z.boolean() })),
  /** For the next one that is locked. While it is free, its `balance` is how many are. */
  startQuote: quoteOutput,
});

const mostListed = 30;

/** Who can be invited: those that the user has talked to, then their own, then the most talked to. */
export async function listCandidates(
  ctx: UserContext,
  { query, chosen }: z.output<typeof candidatesInput>,
): Promise<z.input<typeof candidates>> {
  const { db, user } = ctx;
  const isOwn = sql`coalesce(${eq(characters.ownerId, user.id)}, false)`;
  const hasLink = or(inArray(characters.id, chosen), isNotNull(conversations.id));
  const rows = await db
    .select({ id: characters.id })
    .from(characters)
    .leftJoin(
      conversations,
      and(
        eq(conversations.characterId, characters.id),
        eq(conversations.userId, user.id),
        conversations.isMain,
      ),
    )
    .where(
      and(
        visibleTo(user),
        or(isOwn, and(isPublic, notMutedBy(user, characters.ownerId)), and(hasLink, visibleTo(null))),
        ne(characters.id, guideId),
        isNull(characters.story),
        or(inArray(characters.id, chosen), sql`${characters.name} ~* ${typedPattern(query)}`),
      ),
    )
    .orderBy(
      ...(chosen.length > 0 ? [desc(inArray(characters.id, chosen))] : []),
      sql`${conversations.lastMessageAt} desc nulls last`,
      desc(isOwn),
      desc(characters.chatCount),
      characters.id,
    )
    .limit(mostListed);
  const partners = await findPartners(
    ctx,
    rows.map(({ id }) => id),
  );
  return {
    items: partners
      .filter(({ access }) => access !== 'inactive')
      .map((partner) => ({ ...describePartner(ctx, partner), locked: partner.access === 'locked' })),
    startQuote: await quote(ctx, startPrice(ctx)),
  };
}
