import { rankings } from '#db/schema/community/discovery.ts';
import { discoveryRules, workKinds } from '#domain/community/discovery.ts';
import { minute } from '#domain/time.ts';
import { popularNovelIds, setPopularity } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { storeRankings } from './rankings.ts';
import { storeSimilar } from './similar.ts';
import { countWorks, inBatches, scoreOf, type CountedWork } from './works.ts';

/** The lists of novels page through every novel by its score, so each keeps its own. */
async function storeScores(services: Services, novels: CountedWork[]): Promise<void> {
  const scores = new Map((await popularNovelIds(services)).map((id) => [id, 0]));
  for (const { id, week } of novels) if (week.members > 0) scores.set(id, scoreOf(week));
  for await (const batch of inBatches(services, [...scores])) await setPopularity(services, batch);
}

/** Every write replaces whole rows with what was just counted, so two runs at once do no harm. */
export const rankWorks: Schedule = {
  name: 'rank-works',
  everyMs: discoveryRules.everyMinutes * minute,
  isDueAtStart: async ({ db }) => (await db.$count(rankings)) === 0,
  async run(services) {
    for (const kind of workKinds) {
      const works = await countWorks(services, kind);
      // The count was cut short.
      if (services.tasks.stopping.aborted) return;
      await storeRankings(services, kind, works);
      if (kind === 'novel') await storeScores(services, works);
      await storeSimilar(services, kind, works);
    }
  },
};
