import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { characters, stagedCards } from '#db/schema/characters.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  async *export({ db, user }) {
    const own = eq(stagedCards.userId, user.id);
    yield { path: 'characters/staged-cards.json', rows: eachRow(db, stagedCards, own) };
    for (const { hash } of await db
      .selectDistinct({ hash: stagedCards.imageHash })
      .from(stagedCards)
      .where(own))
      if (hash) yield { path: `characters/staged-cards/${hash}.webp`, imageHash: hash };
    const assets = await db
      .select({ hash: stagedCards.assetsHash })
      .from(stagedCards)
      .where(own)
      .union(
        db.select({ hash: characters.assetsHash }).from(characters).where(eq(characters.ownerId, user.id)),
      );
    for (const { hash } of assets)
      if (hash) yield { path: `characters/card-assets/${hash}.zip`, imageHash: hash };
  },

  async erase({ db, user }) {
    await db.delete(stagedCards).where(eq(stagedCards.userId, user.id));
  },
};
