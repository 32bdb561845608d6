export { readerContext, storyContext, type StoryContext } from './context.ts';
