import { eq } from 'drizzle-orm';
import { generations } from '#db/schema/generations.ts';
import type { Feature } from '#server/platform/feature.ts';

export const generationsFeature: Feature = {
  personalData: {
    async *export({ db, user }) {
      const { id, kind, input, createdAt } = generations;
      const rows = await db
        .select({ id, kind, input, createdAt })
        .from(generations)
        .where(eq(generations.userId, user.id));
      yield { path: 'generations/requests.json', rows };
    },
    /** The products that are kept under a generation's id go with it. */
    async erase({ db, user }) {
      await db.delete(generations).where(eq(generations.userId, user.id));
    },
  },
};
