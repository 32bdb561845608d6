import { randomBytes } from 'node:crypto';
import { eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { characterDrafts } from '#db/schema/characters.ts';
import { text } from '#domain/schemas.ts';
import { after, day, hour } from '#domain/time.ts';
import type { RequestContext, Services, UserRequestContext } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { sha256 } from '#server/platform/secrets.ts';

const cookieName = 'inyeon_draft';
const lifetimeMs = 30 * day;
const maxFields = 60;
const maxCharacters = 40_000;

/** Far looser than the wizard's rules, so that text that is still too long is not lost. */
export const draftValues = z
  .record(z.string().regex(/^[\w.]{1,60}$/), text({ max: 20_000 }))
  .refine(
    (values) => Object.keys(values).length <= maxFields && JSON.stringify(values).length <= maxCharacters,
    'creation.draftTooLarge',
  );
type Values = z.output<typeof draftValues>;

export const draft = z.object({
  values: z.record(z.string(), z.string()),
  /** This browser has a draft from before signing in, which `claimDraft` moves to the account. */
  canClaim: z.boolean(),
});

function guestHolder({ request }: RequestContext): string | undefined {
  const token = request.cookie(cookieName);
  return token ? sha256(token) : undefined;
}

async function valuesOf({ db }: Services, holder: string | undefined): Promise<Values | undefined> {
  if (!holder) return undefined;
  const [row] = await db.select().from(characterDrafts).where(eq(characterDrafts.holder, holder));
  return row?.values;
}

export async function readDraft(ctx: RequestContext): Promise<z.input<typeof draft>> {
  const asGuest = await valuesOf(ctx, guestHolder(ctx));
  if (!ctx.user) return { values: asGuest ?? {}, canClaim: false };
  return { values: (await valuesOf(ctx, ctx.user.id)) ?? {}, canClaim: asGuest !== undefined };
}

function holderOf(ctx: RequestContext): string {
  if (ctx.user) return ctx.user.id;
  const token = ctx.request.cookie(cookieName) || randomBytes(24).toString('base64url');
  ctx.request.setCookie(cookieName, token, lifetimeMs);
  return sha256(token);
}

export async function saveDraft(ctx: RequestContext, values: Values): Promise<void> {
  const content = { values, updatedAt: ctx.clock.now() };
  await ctx.db
    .insert(characterDrafts)
    .values({ holder: holderOf(ctx), ...content })
    .onConflictDoUpdate({ target: characterDrafts.holder, set: content });
}

export function claimDraft(ctx: UserRequestContext): Promise<{ moved: number }> {
  return ctx.db.transaction(async () => {
    const [asGuest] = await ctx.db
      .delete(characterDrafts)
      .where(eq(characterDrafts.holder, guestHolder(ctx) ?? ''))
      .returning();
    ctx.request.setCookie(cookieName, '', 0);
    if (!asGuest || Object.keys(asGuest.values).length === 0) return { moved: 0 };
    await saveDraft(ctx, asGuest.values);
    return { moved: 1 };
  });
}

export const pruneDrafts: Schedule = {
  name: 'prune-character-drafts',
  everyMs: hour,
  run: ({ db, clock }) =>
    db.delete(characterDrafts).where(lt(characterDrafts.updatedAt, after(clock.now(), -lifetimeMs))),
};
