import type { CreationInput } from '#domain/characters/creation.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import type { ReplyStyle } from '#domain/characters/vocabulary.ts';
import type { Action } from '#domain/chat/meters.ts';
import type { DrawnCard } from '#domain/chat/spreads.ts';
import type { Locale } from '#domain/locale.ts';
import type { Relationship } from '#domain/novels/cast.ts';
import type { WritingStyle } from '#domain/novels/styles.ts';
import type { Genre } from '#domain/novels/vocabulary.ts';
import type { World } from '#domain/writing/vocabulary.ts';

// Every purpose that a model is called for, with the facts that its prompt is written from. A `seed` is the id of the work.

export interface ChatLine {
  seq: number;
  speaker: string;
  /** Null for the user. */
  speakerId: string | null;
  text: string;
}

export interface ChatTurn {
  seed: string;
  locale: Locale;
  character: { name: string; age: number; sheet: CharacterSheet };
  /** Those whom a story's narrator voices. */
  people?: { name: string; age: number }[];
  isGuide: boolean;
  isGroup: boolean;
  userName: string;
  /** Whether affection may be returned. */
  romance: boolean;
  /** The user's last message suggests self-harm. */
  needsHelp: boolean;
  history: ChatLine[];
  style: ReplyStyle;
  /** The member's wish for a regeneration. */
  hint?: string;
  /** The reply so far, when it is to be continued. */
  begun?: string;
  /** What memory holds that best fits the user's message. */
  remembered?: string;
  /** What the speaker knows of the novel that the chat is set in. */
  storyNotes?: string[];
}

export interface Plan {
  seed: string;
  novel: { id: string; locale: Locale; genres: Genre[] };
  cast: { members: { id: string; name: string; age: number }[]; relationships: Relationship[] };
}

interface TextFacts {
  'chat-turn': ChatTurn;
  'chat-remark': { fallback: string };
  'partial-enhance': { passage: string; instruction: string; style: WritingStyle; locale: Locale };
  'continue-writing': { seed: string; locale: Locale; length: number; wish: string; names: string[] };
  'ai-episode': {
    seed: string;
    locale: Locale;
    style: WritingStyle;
    length: number;
    direction: string;
    names: string[];
    /** Something that an earlier episode established. */
    recalled?: string;
    /** The messages of a chat, with narration between asterisks. */
    said: string[];
  };
}

interface ValueFacts {
  'character-sheet': { seed: string; locale: Locale; brief: CreationInput };
  'character-translate': { locale: Locale; texts: { key: string; text: string }[] };
  'chat-suggestions': { seed: string; language: Locale };
  'chat-review': {
    message: string;
    reply: string;
    actions: Action[];
    status?: { name: string; value: number | string; bounds: { min: number; max: number } | null }[];
  };
  'memory-facts': { lines: ChatLine[]; known: string[] };
  'memory-summary': { lines: ChatLine[]; soFar: string };
  'group-story': { locale: Locale; lines: ChatLine[]; names: string[] };
  'tarot-reading': {
    seed: string;
    locale: Locale;
    question: string;
    cards: (DrawnCard & { keywords: string })[];
  };
  'bible-update': { text: string; knownNames: string[] };
  'bible-threads': { text: string; open: { text: string }[] };
  'continuity-check': {
    locale: Locale;
    draft: string;
    notes: Record<'kind' | 'name' | 'text' | 'quote', string>[];
  };
  'character-suggestions': Pick<Plan, 'novel'>;
  'relationships-generate': Plan;
  'world-enhance': Plan & { world: World; wish: string };
  brainstorm: Plan & { count: number; wish: string };
  'outline-plan': Plan & { count: number; wish: string };
  'style-learn': { locale: Locale; sample: string };
  'novel-illustration': { seed: string; opening: string; names: string[] };
  'picture-review': null;
}

export type About = TextFacts & ValueFacts;
export type Purpose = keyof About;
export type TextPurpose = keyof TextFacts;
export type ValuePurpose = keyof ValueFacts;
