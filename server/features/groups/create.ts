import { randomUUID } from 'node:crypto';
import { and, desc, eq, gte, sql } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, groupMembers, messages } from '#db/schema/chat.ts';
import { lockUser, only } from '#db/sql.ts';
import { groupLimits } from '#domain/chat/limits.ts';
import { groupModes } from '#domain/chat/vocabulary.ts';
import { line } from '#domain/schemas.ts';
import { after, day } from '#domain/time.ts';
import { characterId } from '#server/features/characters/index.ts';
import { assertOpen, findPartners, unlock, type Partner } from '#server/features/chat/index.ts';
import { announceChange } from '#server/features/memory/index.ts';
import { confirmTotal, payment, quote } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

const { min, max } = groupLimits.members;

export const createInput = z.object({
  characterIds: z
    .array(characterId)
    .max(100)
    .transform((ids) => [...new Set(ids)])
    .pipe(z.array(z.string()).min(min).max(max)),
  title: line(groupLimits.title).default(''),
  mode: z.enum(groupModes).default('advanced'),
  /** Begins a new session even when a recent one has the same characters. */
  forceNew: z.boolean().default(false),
  /** The accepted total of the chat-start prices that are still unpaid. */
  quote: payment.shape.quote,
});
type Create = z.output<typeof createInput>;

export const createdGroup = z.object({ id: z.string(), reused: z.boolean(), charged: z.boolean() });

const mostMessagesToReuse = 100;

async function recentSession(
  { db, user, clock }: UserContext,
  characterIds: string[],
): Promise<string | undefined> {
  const members = sql`(select string_agg(character_id::text, ',' order by character_id) from ${groupMembers} where conversation_id = ${conversations}.id)`;
  const length = sql`(select count(*) from ${messages} where conversation_id = ${conversations}.id and shown)`;
  const [session] = await db
    .select({ id: conversations.id })
    .from(conversations)
    .where(
      and(
        eq(conversations.userId, user.id),
        eq(conversations.kind, 'group'),
        gte(conversations.lastMessageAt, after(clock.now(), -day)),
        sql`${members} = ${characterIds.toSorted().join()} and ${length} <= ${mostMessagesToReuse}`,
      ),
    )
    .orderBy(desc(conversations.lastMessageAt))
    .limit(1);
  return session?.id;
}

/** The user confirms one total, and each character's start is then its own charge. */
async function unlockAll(ctx: UserContext, locked: Partner[], accepted: string | undefined): Promise<void> {
  const entryPoint = 'character-chat-start';
  const { listPrice } = await quote(ctx, { entryPoint });
  await confirmTotal(
    ctx,
    { entryPoint, price: { ...listPrice, amount: listPrice.amount * locked.length } },
    accepted,
  );
  for (const partner of locked)
    await unlock(ctx, partner, { requestId: randomUUID(), quote: (await quote(ctx, { entryPoint })).token });
}

async function newSession(
  { db, user, clock }: UserContext,
  { characterIds, title, mode }: Create,
): Promise<string> {
  const now = clock.now();
  const { id } = only(
    await db
      .insert(conversations)
      .values({
        userId: user.id,
        kind: 'group',
        title,
        mode,
        lastMessageAt: now,
        aiNoticeAt: now,
        createdAt: now,
      })
      .returning(),
  );
  await db.insert(groupMembers).values(
    characterIds.map((member, position) => ({
      conversationId: id,
      characterId: member,
      position,
      presence: [{ from: 1 }],
    })),
  );
  return id;
}

export function createGroup(ctx: UserContext, input: Create): Promise<z.input<typeof createdGroup>> {
  const { db, user } = ctx;
  const { characterIds, title, mode, forceNew } = input;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const partners = (await findPartners(ctx, characterIds)).filter(({ access }) => access !== 'unavailable');
    if (partners.length < characterIds.length) throw new AppError('characters.notFound', { status: 404 });
    const locked = partners.filter(({ access }) => access === 'locked');
    for (const partner of partners) if (!locked.includes(partner)) assertOpen(partner);
    if (locked.length > 0) await unlockAll(ctx, locked, input.quote);

    const recent = forceNew ? undefined : await recentSession(ctx, characterIds);
    if (recent)
      await db
        .update(conversations)
        .set({ mode, title: title || undefined })
        .where(eq(conversations.id, recent));
    const id = recent ?? (await newSession(ctx, input));
    await announceChange(ctx, id);
    return { id, reused: recent !== undefined, charged: locked.length > 0 };
  });
}
