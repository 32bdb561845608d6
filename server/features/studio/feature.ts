import type { Feature } from '#server/platform/feature.ts';
import { episodeNumbering } from './audit.ts';
import { labelStoredEpisodes } from './episode/labels.ts';
import { releaseScheduled } from './episode/release.ts';
import { draftImageAudience } from './images.ts';
import { importJob, resumeImports } from './manuscript/run.ts';
import { pruneImports, removalJob } from './manuscript/store.ts';
import { readJob } from './manuscript/upload.ts';
import { personalData } from './personal-data.ts';
import { seedSerials } from './seed.ts';

export const studioFeature: Feature = {
  jobs: [readJob, importJob, removalJob],
  schedules: [releaseScheduled, resumeImports, pruneImports],
  auditChecks: [episodeNumbering],
  imageScopes: { drafts: draftImageAudience },
  async seed(services) {
    await seedSerials(services);
    await labelStoredEpisodes(services);
  },
  personalData,
};
