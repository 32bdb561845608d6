import type { Feature } from '#server/platform/feature.ts';
import { enhancementGeneration } from './enhancements/enhance.ts';
import { labelContinued } from './enhancements/label.ts';
import { episodeGeneration } from './episodes/generate.ts';
import { drawings } from './illustrations/draw.ts';
import { notesUndo } from './notes/notes.ts';
import { outlineGeneration } from './notes/outline.ts';
import { personalData } from './personal-data.ts';
import { relationshipsGeneration, relationshipsUndo } from './projects/relationships.ts';
import { worldGeneration, worldUndo } from './projects/world.ts';
import { styleGeneration } from './styles/learn.ts';

export const writingFeature: Feature = {
  jobs: [
    relationshipsGeneration.job,
    worldGeneration.job,
    episodeGeneration.job,
    enhancementGeneration.job,
    outlineGeneration.job,
    styleGeneration.job,
    ...Object.values(drawings).map(({ job }) => job),
  ],
  listeners: [labelContinued],
  undoKinds: [relationshipsUndo, worldUndo, notesUndo],
  personalData,
};
