import type { Voice } from '#domain/characters/voice.ts';

/** In the order in which they are tried. */
export const intents = [
  'isAi',
  'sad',
  'affection',
  'thanks',
  'goodbye',
  'name',
  'age',
  'job',
  'hobby',
  'food',
  'likes',
  'joy',
  'howAreYou',
  'greeting',
] as const;
export type Intent = (typeof intents)[number];

export const guideTopics = [
  'refund',
  'paint',
  'tickets',
  'cash',
  'languages',
  'privacy',
  'create',
  'chat',
] as const;

/** Templates to choose from, written as one string and split at `|`. */
type Choices = string;

export interface ChatPhrases {
  /** What goes between two sentences. */
  space: string;
  cues: Record<Intent, RegExp>;
  /** The word of a message that is most worth answering. */
  keyword: (message: string) => string | undefined;
  voices: Record<
    Voice,
    Record<'actions' | 'openers' | 'greeting' | 'sad' | 'joy' | 'thanks' | 'affection' | 'goodbye', Choices>
  >;
  /** `{fact}` is what the sheet says on the matter. */
  about: Record<'name' | 'age' | 'job' | 'hobby' | 'food' | 'likes' | 'howAreYou', Choices>;
  /** When the sheet says nothing, or says it in another language. */
  untold: Choices;
  address: string;
  askDay: Choices;
  askBack: Choices;
  comfort: Choices;
  echo: Choices;
  echoQuestion: Choices;
  goOn: Choices;
  platonic: Choices;
  isAi: string;
  listening: string;
  care: string;
  guide: {
    actions: Choices;
    topics: Record<(typeof guideTopics)[number], [cue: RegExp, answer: string]>;
    isAi: string;
    welcome: string;
    thanks: string;
    goodbye: string;
    sad: string;
    menu: Choices;
  };
}
