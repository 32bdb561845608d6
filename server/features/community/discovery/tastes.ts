import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { eachRow } from '#db/each-row.ts';
import { prepared, type Slots } from '#db/prepared.ts';
import { tastes } from '#db/schema/community/discovery.ts';
import { characterTags } from '#domain/characters/tags.ts';
import { discoveryRules, tasteGenres } from '#domain/community/discovery.ts';
import { genres } from '#domain/novels/vocabulary.ts';
import { day } from '#domain/time.ts';
import type { RequestContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';

const cookieName = 'inyeon_tastes';

/** Choosing nothing skips the question. */
export const tastesInput = z.object({
  tags: z.array(z.enum(characterTags)).max(discoveryRules.tastes).default([]),
  genres: z.array(z.enum(tasteGenres)).max(discoveryRules.tastes).default([]),
});

export const tastesOutput = z.object({
  tags: z.array(z.enum(characterTags)),
  genres: z.array(z.enum(genres)),
});
export type Tastes = z.output<typeof tastesOutput>;

const readRow = prepared((db, { userId }: Slots<'userId'>) =>
  db.select().from(tastes).where(eq(tastes.userId, userId)),
);

/** Null until the question is answered or skipped. A new member is not asked again what they told us as a guest. */
export async function tastesOf({ db, user, request }: RequestContext): Promise<Tastes | null> {
  const [row] = user ? await readRow(db, { userId: user.id }) : [];
  if (row) return row;
  try {
    return tastesInput.parse(JSON.parse(atob(request.cookie(cookieName) ?? '')));
  } catch {
    return null;
  }
}

export async function setTastes({ db, user, request }: RequestContext, input: Tastes): Promise<void> {
  const chosen = { tags: [...new Set(input.tags)], genres: [...new Set(input.genres)] };
  if (!user) return request.setCookie(cookieName, btoa(JSON.stringify(chosen)), 365 * day);
  await db
    .insert(tastes)
    .values({ userId: user.id, ...chosen })
    .onConflictDoUpdate({ target: tastes.userId, set: chosen });
}

export const tastesData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'account/tastes.json', rows: eachRow(db, tastes, eq(tastes.userId, user.id)) };
  },

  async erase({ db, user }) {
    await db.delete(tastes).where(eq(tastes.userId, user.id));
  },
};
