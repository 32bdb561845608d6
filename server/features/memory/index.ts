export { withinBudget } from './budget.ts';
export { announceChange, defineChatJob } from './chat-job.ts';
export { digestChat } from './digest.ts';
export { wholeChat, type Witnessed } from './known.ts';
export { areUnchanged, datedLine, linesBetween, type Line } from './lines.ts';
export { factTexts, glance, memoryGlance } from './read.ts';
export { recollect } from './recollect.ts';
export { forgetChat, forgetMessages, indexMessage, unlearnMessage } from './store.ts';
export { findOwnMessage, ownMessage } from './policy.ts';
