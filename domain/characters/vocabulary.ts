export const mbtiTypes = [
  'INTJ',
  'INTP',
  'ENTJ',
  'ENTP',
  'INFJ',
  'INFP',
  'ENFJ',
  'ENFP',
  'ISTJ',
  'ISFJ',
  'ESTJ',
  'ESFJ',
  'ISTP',
  'ISFP',
  'ESTP',
  'ESFP',
] as const;

/** 츤데레, 쿨데레, 햇살, 대형견, 도도, 능글, 걸크러시, 테토, 에겐, 4차원, 계략, 순정. */
export const kPersonalities = [
  'tsundere',
  'kuudere',
  'sunshine',
  'puppy',
  'haughty',
  'sly',
  'girlCrush',
  'teto',
  'egen',
  'quirky',
  'schemer',
  'devoted',
] as const;

export const personalityTypes = [...kPersonalities, ...mbtiTypes] as const;
export type PersonalityType = (typeof personalityTypes)[number];

export const genders = ['female', 'male', 'other'] as const;
export type Gender = (typeof genders)[number];

export const relationships = ['friend', 'lover', 'family', 'colleague', 'mentor', 'rival', 'other'] as const;
export type Relationship = (typeof relationships)[number];

export const attitudes = ['friendly', 'romantic', 'professional', 'hostile', 'neutral'] as const;
export type Attitude = (typeof attitudes)[number];

export const appearanceStyles = [
  'casual',
  'formal',
  'sporty',
  'gothic',
  'cute',
  'elegant',
  'punk',
  'traditional',
] as const;
export const bodyTypes = ['slim', 'athletic', 'average', 'curvy', 'muscular'] as const;

export const behaviorTraits = [
  'leadership',
  'planning',
  'altruism',
  'morality',
  'commonSense',
  'trust',
  'romance',
  'consistency',
  'sociability',
] as const;
export const dialogueTraits = [
  'politeness',
  'formality',
  'emotionalExpression',
  'directness',
  'assertiveness',
] as const;
export const abilities = [
  'intelligence',
  'physicalAbility',
  'combatPower',
  'socialSkills',
  'culture',
  'situationalJudgment',
  'charm',
  'creativity',
  'mentalStrength',
] as const;

export const characterLimits = {
  name: { min: 2, max: 40 },
  age: { min: 1, max: 200 },
} as const;

export const catalogueSorts = ['new', 'popular'] as const;
export const vaultSorts = ['new', 'oldest', 'name', 'age'] as const;
export const vaultFilters = ['all', 'active', 'recent'] as const;

/** Why a picture was made. `character_view` is for the dressing room, and the last two came from a file, which for `ai_upload` said that it was generated. */
export const imageOrigins = [
  'new_character',
  'character_regenerate',
  'character_edit',
  'character_redraw',
  'character_view',
  'upload',
  'ai_upload',
] as const;
export type ImageOrigin = (typeof imageOrigins)[number];

export const replyLengths = ['short', 'medium', 'long'] as const;
export type ReplyLength = (typeof replyLengths)[number];

/** Talk as in a messenger, or prose as in a novel. */
export const manners = ['messenger', 'prose'] as const;
export type Manner = (typeof manners)[number];

export interface ReplyStyle {
  length: ReplyLength;
  manner: Manner;
}
export const plainStyle: ReplyStyle = { length: 'short', manner: 'messenger' };
export const narratorStyle: ReplyStyle = { length: 'medium', manner: 'prose' };

/** What a creator can keep from other members: sections of the sheet, and as `lore` all that a card adds to it. */
export const hideableSections = [
  'personality',
  'speech',
  'appearance',
  'background',
  'preferences',
  'relationships',
  'lore',
] as const;
/** A story's creator can also hide how its people are described, and the rules of its status values. */
export const hideableInStory = ['people', ...hideableSections] as const;
export type HideableSection = (typeof hideableInStory)[number];

export function hideableIn(isStory: boolean): readonly HideableSection[] {
  return isStory ? hideableInStory : hideableSections;
}

export const proposalKinds = ['settings', 'image'] as const;
export type ProposalKind = (typeof proposalKinds)[number];

/** The id by which routes and procedures name the built-in guide. */
export const guideAlias = 'test';
