import { createStorage } from '#tests/support/database.ts';
import { startSite } from '#tests/support/site.ts';

/** Seeding takes longer than starting, so it is done once and each file gets a copy of the folder. */
export default async function seed() {
  const storage = await createStorage({ embedded: true });
  await (await startSite({ env: { SEED_DEMO: 'true' }, on: storage })).stop();
  process.env.TEST_SEEDED_DIR = storage.env.DATA_DIR;
  return storage.remove;
}
