import type { Feature } from '#server/platform/feature.ts';
import { backfill } from './backfill.ts';
import { check } from './check.ts';
import { indexPublished } from './passages.ts';
import { bibleData } from './personal-data.ts';
import { afterPublishing, onPublishing } from './update.ts';
import { entryUndo } from './edit.ts';

export const bibleFeature: Feature = {
  undoKinds: [entryUndo],
  jobs: [afterPublishing, backfill.job, check.job],
  schedules: [indexPublished],
  listeners: [onPublishing],
  personalData: bibleData,
};
