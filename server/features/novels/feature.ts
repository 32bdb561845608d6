import type { Feature } from '#server/platform/feature.ts';
import { countChecks, episodeNumbering } from './audit.ts';
import { noticeUndo } from './notices.ts';
import { personalData } from './personal-data.ts';
import { coverAudience } from './policy.ts';
import { imageAudience } from './reading/image-audience.ts';
import { releaseNovelPictures } from './release-pictures.ts';
import { labelStoredEpisodes } from './studio/episode/labels.ts';
import { releaseScheduled } from './studio/episode/release.ts';
import { draftImageAudience } from './studio/images.ts';
import { importJob, resumeImports } from './studio/manuscript/run.ts';
import { pruneImports } from './studio/manuscript/store.ts';
import { readJob } from './studio/manuscript/upload.ts';

export const novelsFeature: Feature = {
  jobs: [readJob, importJob],
  schedules: [releaseNovelPictures, releaseScheduled, resumeImports, pruneImports],
  undoKinds: [noticeUndo],
  auditChecks: [episodeNumbering, ...countChecks],
  imageScopes: { covers: coverAudience, drafts: draftImageAudience, episodes: imageAudience },
  seed: labelStoredEpisodes,
  personalData,
};
