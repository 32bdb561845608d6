import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { freeCalls, modelCalls, modelReservations } from '#db/schema/models.ts';
import type { PersonalData } from '#server/platform/feature.ts';

/** The calls stay, as the record of what the site spent. They hold no prompt and no answer. */
export const personalData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'account/model-calls.json', rows: eachRow(db, modelCalls, eq(modelCalls.userId, user.id)) };
  },

  async erase({ db, user }) {
    await db.delete(freeCalls).where(eq(freeCalls.userId, user.id));
    await db.delete(modelReservations).where(eq(modelReservations.userId, user.id));
  },
};
