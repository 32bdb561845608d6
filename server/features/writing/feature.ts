import type { Feature } from '#server/platform/feature.ts';
import { enhancementGeneration } from './enhancements/enhance.ts';
import { episodeGeneration } from './episodes/generate.ts';
import { drawings } from './illustrations/draw.ts';
import { personalData } from './personal-data.ts';
import { relationshipsGeneration, relationshipsUndo } from './projects/relationships.ts';
import { worldGeneration, worldUndo } from './projects/world.ts';

export const writingFeature: Feature = {
  jobs: [
    relationshipsGeneration.job,
    worldGeneration.job,
    episodeGeneration.job,
    enhancementGeneration.job,
    ...Object.values(drawings).map(({ job }) => job),
  ],
  undoKinds: [relationshipsUndo, worldUndo],
  personalData,
};
