import { randomBytes } from 'node:crypto';
import { and, desc, eq, like, lt, ne, notLike, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { drafts } from '#db/schema/base/drafts.ts';
import { lock, only } from '#db/sql.ts';
import { draftLimits, followsOwn, isOvertaken, type Fields, type Writer } from '#domain/base/drafts.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { cleanText } from '#domain/text.ts';
import { after, day, hour } from '#domain/time.ts';
import type { RequestContext, Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { defineUndo, type Undoable } from '../undo/undo.ts';

const cookieName = 'inyeon_draft';
const lifetimeMs = 30 * day;
/** The one form that a guest can fill in. */
const guestKey = 'character';

export const draftKey = z.string().regex(/^[a-z]{1,20}(:[\w-]{1,40})?$/);
const writer = z.object({ id, sequence: z.int().min(0) });

/** Part of the input of every save that must not overwrite a newer one. */
export const saveOrigin = { baseVersion: z.int(), writer: writer.optional(), continues: writer.optional() };

/** Far looser than any form's rules, so that text that is still too long is not lost. No fields discard the draft. */
export const saveInput = z.object({
  key: draftKey,
  /** Whose page it was typed on. If they are no longer the one who is signed in, nothing is saved. */
  userId: id.optional(),
  ...saveOrigin,
  fields: z
    .record(z.string().regex(/^[\w.]{1,60}$/), z.string().overwrite(cleanText))
    .refine(
      (fields) =>
        Object.keys(fields).length <= draftLimits.fields &&
        Object.values(fields).join('').length <= draftLimits.characters,
      'server.draftTooLarge',
    ),
});

/** On a conflict the draft is left as it is. `version` is the draft's. */
export const saveResult = z.object({ outcome: z.enum(['saved', 'conflict']), version: z.number() });

/** One that was never saved has version 0. */
export const draft = z.object({
  key: z.string(),
  fields: z.record(z.string(), z.string()),
  version: z.number(),
  writer: z.object({ id: z.string(), sequence: z.number() }).nullable(),
  savedAt: timestamp,
});
type Draft = z.input<typeof draft>;

export const hasFields: SQL = sql`${drafts.fields} <> '{}'::jsonb`;
const isBlank = ({ fields }: { fields: Fields }): boolean => Object.keys(fields).length === 0;
const at = (holder: string, key: string): SQL | undefined =>
  and(eq(drafts.holder, holder), eq(drafts.key, key));

function guestHolder({ request }: RequestContext): string {
  const token = request.cookie(cookieName);
  return token ? sha256(token) : '';
}

function admitGuest({ request }: RequestContext, key: string): string {
  if (key !== guestKey) throw new AppError('server.loginRequired', { status: 401 });
  const token = request.cookie(cookieName) || randomBytes(24).toString('base64url');
  request.setCookie(cookieName, token, lifetimeMs);
  return sha256(token);
}

async function read({ db, clock }: Services, holder: string, key: string): Promise<Draft> {
  const [row] = await db.select().from(drafts).where(at(holder, key));
  return row ?? { key, fields: {}, version: 0, writer: null, savedAt: clock.now() };
}

async function write(
  { db, clock }: Services,
  holder: string,
  key: string,
  fields: Fields,
  by?: Writer,
): Promise<number> {
  const content = { fields, writer: by ?? null, savedAt: clock.now() };
  const rows = await db
    .insert(drafts)
    .values({ holder, key, ...content })
    .onConflictDoUpdate({
      target: [drafts.holder, drafts.key],
      set: { ...content, version: sql`${drafts.version} + 1` },
    })
    .returning({ version: drafts.version });
  return only(rows).version;
}

export async function getDraft(ctx: RequestContext, key: string): Promise<Draft> {
  if (!ctx.user && key !== guestKey) throw new AppError('server.loginRequired', { status: 401 });
  return read(ctx, ctx.user?.id ?? guestHolder(ctx), key);
}

/** The newest of those whose keys begin with `kind:`. */
export function listDrafts({ db, user }: UserContext, kind: string): Promise<Draft[]> {
  return db
    .select()
    .from(drafts)
    .where(and(eq(drafts.holder, user.id), like(drafts.key, `${kind}:%`), hasFields))
    .orderBy(desc(drafts.savedAt))
    .limit(draftLimits.listed);
}

export async function saveDraft(
  ctx: RequestContext,
  input: z.output<typeof saveInput>,
): Promise<z.input<typeof saveResult>> {
  const { db } = ctx;
  const { key, userId } = input;
  if (userId && userId !== ctx.user?.id) throw new AppError('server.loginRequired', { status: 401 });
  const holder = ctx.user?.id ?? admitGuest(ctx, key);
  return db.transaction(async () => {
    await lock(db, `drafts:${holder}`);
    const { version, writer: last } = await read(ctx, holder, key);
    if (isOvertaken(last, input)) return { outcome: 'saved', version };
    if (version > 0 && input.baseVersion !== version && !followsOwn(last, input))
      return { outcome: 'conflict', version };
    const max = draftLimits.perMember;
    if (
      !isBlank(input) &&
      (await db.$count(drafts, and(eq(drafts.holder, holder), ne(drafts.key, key), hasFields))) >= max
    )
      throw new AppError('server.tooManyDrafts', { status: 409, params: { max } });
    return { outcome: 'saved', version: await write(ctx, holder, key, input.fields, input.writer) };
  });
}

/** Whatever has been typed under that key since is not written over. */
export const draftUndo = defineUndo<{ key: string; fields: Fields }>(
  'draft',
  async (ctx, { key, fields }) => {
    await lock(ctx.db, `drafts:${ctx.user.id}`);
    if (!isBlank(await read(ctx, ctx.user.id, key))) throw new AppError('server.draftBegun', { status: 409 });
    await write(ctx, ctx.user.id, key, fields);
  },
);

export function discardDraft(ctx: UserContext, key: string): Promise<Undoable> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lock(db, `drafts:${user.id}`);
    const discarded = await read(ctx, user.id, key);
    if (isBlank(discarded)) throw new AppError('server.notFound', { status: 404 });
    await write(ctx, user.id, key, {});
    return draftUndo.offer(ctx, user.id, { key, fields: discarded.fields });
  });
}

/** Moves what this browser wrote before signing in to the account. The draft that it replaces is put aside. */
export async function claimDraft(ctx: UserRequestContext): Promise<{ moved: number }> {
  const { db, user } = ctx;
  const guest = guestHolder(ctx);
  if (!guest) return { moved: 0 };
  return db.transaction(async () => {
    await lock(db, `drafts:${user.id}`);
    const [asGuest] = await db.delete(drafts).where(at(guest, guestKey)).returning();
    ctx.request.setCookie(cookieName, '', 0);
    if (!asGuest || isBlank(asGuest)) return { moved: 0 };
    const own = await read(ctx, user.id, guestKey);
    if (!isBlank(own))
      await write(ctx, user.id, `${guestKey}:${randomBytes(9).toString('base64url')}`, own.fields);
    await write(ctx, user.id, guestKey, asGuest.fields);
    return { moved: 1 };
  });
}

/** For the drafts of something that has been deleted. */
export async function deleteDraftsAbout({ db }: Services, userId: string, subjectId: string): Promise<void> {
  await db.delete(drafts).where(and(eq(drafts.holder, userId), like(drafts.key, `%:${subjectId}`)));
}

/** A member's drafts stay until they are sent or discarded. A user's id has hyphens, and a guest's hash has none. */
export const pruneDrafts: Schedule = {
  name: 'prune-drafts',
  everyMs: hour,
  run: ({ db, clock }) =>
    db
      .delete(drafts)
      .where(
        and(
          lt(drafts.savedAt, after(clock.now(), -lifetimeMs)),
          or(sql`not ${hasFields}`, notLike(drafts.holder, '%-%')),
        ),
      ),
};
