import { and, inArray, isNotNull, lte, ne, or } from 'drizzle-orm';
import { characterImages, characterProposals, characters } from '#db/schema/characters/characters.ts';
import { hour } from '#domain/time.ts';
import { settledBefore } from '#server/features/base/index.ts';
import type { Schedule } from '#server/platform/schedules.ts';

/** A deleted character keeps its row, but lets go of its pictures and its card's assets, which the sweep then removes. */
export const releasePortraits: Schedule = {
  name: 'release-portraits',
  everyMs: hour,
  async run(services) {
    const { db } = services;
    const isGone = lte(characters.deletedAt, settledBefore(services));
    const gone = db.select({ id: characters.id }).from(characters).where(isGone);
    await db
      .update(characters)
      .set({ portraitHash: null, assetsHash: null, expressions: {} })
      .where(
        and(
          isGone,
          or(
            isNotNull(characters.portraitHash),
            isNotNull(characters.assetsHash),
            ne(characters.expressions, {}),
          ),
        ),
      );
    for (const table of [characterProposals, characterImages])
      await db.delete(table).where(inArray(table.characterId, gone));
  },
};
