import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { generations, imageCompensations } from '#db/schema/ai/generations.ts';
import { freeCalls, modelCalls, modelReservations } from '#db/schema/ai/models.ts';
import type { PersonalData } from '#server/platform/feature.ts';

const compensationsData: PersonalData = {
  async erase({ db, user }) {
    await db.delete(imageCompensations).where(eq(imageCompensations.userId, user.id));
  },
};

/** The calls stay, as the record of what the site spent. They hold no prompt and no answer. */
const modelsData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'account/model-calls.json', rows: eachRow(db, modelCalls, eq(modelCalls.userId, user.id)) };
  },

  async erase({ db, user }) {
    await db.delete(freeCalls).where(eq(freeCalls.userId, user.id));
    await db.delete(modelReservations).where(eq(modelReservations.userId, user.id));
  },
};

const generationsData: PersonalData = {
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
};

export const personalData: PersonalData[] = [compensationsData, modelsData, generationsData];
