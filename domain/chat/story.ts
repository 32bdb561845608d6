import { z } from 'zod';
import { emotions } from './emotion.ts';

const phrase = z.string().max(60);
const sentence = z.string().max(200);
const percent = z.int().min(0).max(100);

/** Where a group's story stands. */
export const storyStatus = z.object({
  currentStage: phrase,
  stageDescription: sentence,
  storyTheme: phrase,
  keyPlots: z.array(sentence).max(5),
  nextExpectedEvents: z.array(sentence).max(3),
  characterStates: z.array(z.object({ name: phrase, state: phrase, emoji: z.string().max(16) })).max(5),
  progress: percent,
  tension: percent,
});
export type StoryStatus = z.output<typeof storyStatus>;

/** What one reply is to a group's story: how its speaker feels, and how far it moves things. */
export const beat = z.object({ emotion: z.enum(emotions), storyImpact: z.enum(['low', 'medium', 'high']) });
export type Beat = z.output<typeof beat>;
