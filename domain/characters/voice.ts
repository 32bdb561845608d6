import type { TrpgData } from './trpg.ts';
import type { PersonalityType } from './vocabulary.ts';

/** Every personality has one of these broad manners. */
export const voiceNames = ['warm', 'bright', 'prickly', 'cool', 'playful', 'bold'] as const;
export type Voice = (typeof voiceNames)[number];

// prettier-ignore
const voices: Record<PersonalityType, Voice> = {
  devoted: 'warm', egen: 'warm', INFJ: 'warm', INFP: 'warm', ISFJ: 'warm', ISFP: 'warm', ENFJ: 'warm',
  sunshine: 'bright', puppy: 'bright', ENFP: 'bright', ESFP: 'bright', ESFJ: 'bright',
  tsundere: 'prickly', haughty: 'prickly',
  kuudere: 'cool', INTJ: 'cool', INTP: 'cool', ISTJ: 'cool', ISTP: 'cool',
  sly: 'playful', schemer: 'playful', quirky: 'playful', ENTP: 'playful',
  girlCrush: 'bold', teto: 'bold', ENTJ: 'bold', ESTJ: 'bold', ESTP: 'bold',
};

export function voiceOf(type: PersonalityType | 'trpg' | 'custom', trpg?: Partial<TrpgData> | null): Voice {
  if (type !== 'trpg' && type !== 'custom') return voices[type];
  if (!trpg?.behaviorTraits || !trpg.dialogueStyle) return 'warm';
  const { behaviorTraits: behavior, dialogueStyle: dialogue } = trpg;
  const leanings: [Voice, number][] = [
    ['warm', behavior.altruism + dialogue.politeness],
    ['bright', behavior.sociability + dialogue.emotionalExpression],
    ['prickly', -behavior.trust - dialogue.politeness],
    ['cool', behavior.planning - dialogue.emotionalExpression],
    ['playful', -behavior.commonSense - behavior.consistency],
    ['bold', behavior.leadership + dialogue.assertiveness],
  ];
  return leanings.reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
