export { readerContext, storyContext } from './context.ts';
export { allowed } from './model-text.ts';
