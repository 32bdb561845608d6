import type { Feature } from '#server/platform/feature.ts';
import { indexBranch } from './branches/branch.ts';
import { rewindUndo } from './branches/rewind.ts';
import { updateStory } from './groups/story.ts';
import { importChatJob, sweepImports } from './import/job.ts';
import { memoryUndo } from './memory/change.ts';
import { digestChat } from './memory/digest.ts';
import { reindexMessages } from './memory/reindex.ts';
import { personalData } from './personal-data.ts';
import { countBuyers } from './plays/figures.ts';
import { messageUndo } from './remove.ts';
import { failAbandonedReplies } from './reply/fail.ts';
import { reviewReply } from './review.ts';
import { personaUndo } from './steering/saved-personas.ts';

export const chatFeature: Feature = {
  jobs: [reviewReply, digestChat, updateStory, indexBranch, importChatJob],
  schedules: [failAbandonedReplies, sweepImports, reindexMessages],
  listeners: [countBuyers],
  undoKinds: [messageUndo, memoryUndo, personaUndo, rewindUndo],
  personalData,
};
