export { readerContext, storyContext, type StoryContext } from './context.ts';
export { allowed } from './model-text.ts';
