import { and, eq } from 'drizzle-orm';
import { drafts } from '#db/schema/drafts.ts';
import type { Feature } from '#server/platform/feature.ts';
import { draftUndo, hasFields, pruneDrafts } from './drafts.ts';

export const draftsFeature: Feature = {
  undoKinds: [draftUndo],
  schedules: [pruneDrafts],
  personalData: {
    async *export({ db, user }) {
      const { key, fields, savedAt } = drafts;
      const own = and(eq(drafts.holder, user.id), hasFields);
      yield { path: 'drafts.json', rows: await db.select({ key, fields, savedAt }).from(drafts).where(own) };
    },
    async erase({ db, user }) {
      await db.delete(drafts).where(eq(drafts.holder, user.id));
    },
  },
};
