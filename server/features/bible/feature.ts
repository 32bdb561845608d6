import type { Feature } from '#server/platform/feature.ts';
import { backfill } from './backfill.ts';
import { check } from './check.ts';
import { entryUndo } from './edit.ts';
import { indexPublished } from './passages.ts';
import { personalData } from './personal-data.ts';
import { reindexNovels } from './reindex.ts';
import { afterPublishing, onPublishing } from './update.ts';

export const bibleFeature: Feature = {
  jobs: [afterPublishing, backfill.job, check.job],
  schedules: [indexPublished, reindexNovels],
  listeners: [onPublishing],
  undoKinds: [entryUndo],
  personalData,
};
