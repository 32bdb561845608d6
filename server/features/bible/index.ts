export { storyContext, type StoryContext } from './context.ts';
