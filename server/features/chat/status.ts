// A story's status values. Each reply keeps where it left them, so they follow whatever happens to the messages.
import { and, asc, desc, eq, gt, isNotNull, lt, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { messages } from '#db/schema/chat/chat.ts';
import { storyLimits } from '#domain/characters/limits.ts';
import {
  stepFrom,
  valueIn,
  type Status,
  type StatusStep,
  type StatusValue,
} from '#domain/characters/story.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { faultsIn } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { inMind } from './memory/lines.ts';
import type { Partner } from './partner.ts';
import { agesIn } from './scene.ts';
import type { Message } from './views.ts';

export const statusView = z.array(
  z.object({
    name: z.string(),
    value: z.union([z.number(), z.string()]),
    /** Null for a text. */
    bounds: z.object({ min: z.number(), max: z.number() }).nullable(),
  }),
);
type StatusView = z.input<typeof statusView>;

export const statusProposal = z.object({
  numbers: z.array(z.object({ name: z.string(), add: z.int() })),
  texts: z.array(z.object({ name: z.string(), text: z.string() })),
});
export type StatusProposal = z.output<typeof statusProposal>;

/** How many later replies a late review is carried into. */
const mostCarried = 200;

async function latestStep(
  { db }: UserContext,
  conversationId: string,
  ...where: (SQL | undefined)[]
): Promise<StatusStep | undefined> {
  const [row] = await db
    .select({ step: messages.statusStep })
    .from(messages)
    .where(and(eq(messages.conversationId, conversationId), inMind, isNotNull(messages.statusStep), ...where))
    .orderBy(desc(messages.seq))
    .limit(1);
  return row?.step ?? undefined;
}

function isFit(ctx: UserContext, partner: Partner, text: string): boolean {
  const { characterAge, userAge } = agesIn(ctx, [partner]);
  return faultsIn(Math.min(characterAge, userAge), [['status', text]]).length === 0;
}

/** As it stands now, or before the message at `seq`. It is empty for a character. */
export async function statusOf(ctx: UserContext, partner: Partner, seq?: number): Promise<StatusView> {
  const values = partner.character.story?.values ?? [];
  const chatId = values.length > 0 ? partner.conversation?.id : undefined;
  const earlier = seq === undefined ? undefined : lt(messages.seq, seq);
  const status = (chatId && (await latestStep(ctx, chatId, earlier))?.after) || {};
  return Promise.all(
    values.map(async (value) => {
      const { id, name } = value;
      if (value.kind === 'number')
        return { name, value: valueIn(status, value), bounds: { min: value.min, max: value.max } };
      // From the reply that wrote it, so that a text does not outlive its deletion or forgetting.
      const wrote = sql`${messages.statusStep} -> 'changes' -> ${id}::text is not null`;
      const step = chatId && id in status ? await latestStep(ctx, chatId, earlier, wrote) : undefined;
      const text = String(valueIn(step?.changes ?? {}, value));
      return { name, value: isFit(ctx, partner, text) ? text : '', bounds: null };
    }),
  );
}

function changeOf(value: StatusValue, { numbers, texts }: StatusProposal): number | string | undefined {
  const isNamed = ({ name }: { name: string }): boolean =>
    name.trim().toLowerCase() === value.name.toLowerCase();
  if (value.kind === 'number') return numbers.find(isNamed)?.add;
  const text = texts.find(isNamed)?.text;
  return text && truncate(cleanText(text).replace(/\s+/g, ' ').trim(), storyLimits.text.max);
}

/** Bounds a proposal, and carries it into the later replies that were reviewed first. Call it with the user's lock. */
export async function keepStatus(
  ctx: UserContext,
  partner: Partner,
  reply: Message,
  proposal: StatusProposal,
): Promise<void> {
  const { db } = ctx;
  const { conversationId, seq } = reply;
  const values = partner.character.story?.values ?? [];
  const changes: Status = {};
  for (const value of values) {
    const change = changeOf(value, proposal);
    if (typeof change === 'number' || (change !== undefined && isFit(ctx, partner, change)))
      changes[value.id] = change;
  }
  const save = (id: string, statusStep: StatusStep): Promise<unknown> =>
    db.update(messages).set({ statusStep }).where(eq(messages.id, id));
  const before = (await latestStep(ctx, conversationId, lt(messages.seq, seq)))?.after ?? {};
  const own = stepFrom(before, changes, values);
  await save(reply.id, own);
  if (!reply.shown || reply.forgotten) return;

  const later = await db
    .select({ id: messages.id, step: messages.statusStep, counts: sql<boolean>`${inMind}` })
    .from(messages)
    .where(
      and(eq(messages.conversationId, conversationId), gt(messages.seq, seq), isNotNull(messages.statusStep)),
    )
    // Alternatives start from the same status, so the shown one comes last.
    .orderBy(asc(messages.seq), asc(messages.shown))
    .limit(mostCarried);
  let status = own.after;
  for (const { id, step, counts } of later) {
    const next = stepFrom(status, step?.changes ?? {}, values);
    await save(id, next);
    if (counts) status = next.after;
  }
}
