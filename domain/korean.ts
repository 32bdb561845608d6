import { hasBatchim, josa } from 'es-hangul';

/** Each pair as [after a consonant, after a vowel, when the sound is unknown]. */
const particleForms = {
  '이/가': ['이', '가', '이(가)'],
  '은/는': ['은', '는', '은(는)'],
  '을/를': ['을', '를', '을(를)'],
  '와/과': ['과', '와', '와(과)'],
  '으로/로': ['으로', '로', '(으)로'],
  '아/야': ['아', '야', '아(야)'],
  '이에요/예요': ['이에요', '예요', '이에요(예요)'],
  '이야/야': ['이야', '야', '(이)야'],
  '이랑/랑': ['이랑', '랑', '(이)랑'],
} as const;

export type ParticlePair = keyof typeof particleForms;
export const particlePairs = Object.keys(particleForms) as ParticlePair[];

// A final 0 is read 영, 십, 백, 천 or 만, all of which end in a consonant other than ㄹ.
const digitSounds = '영일이삼사오육칠팔구';

function lastSyllable(word: string): string | undefined {
  const last = Array.from(word.normalize('NFC')).findLast((character) => /[\p{L}\p{N}]/u.test(character));
  if (last === undefined) return undefined;
  if (/\d/.test(last)) return digitSounds[Number(last)];
  return /[가-힣]/.test(last) ? last : undefined;
}

export function particleFor(word: string, pair: ParticlePair): string {
  const [afterConsonant, afterVowel, unknown] = particleForms[pair];
  const syllable = lastSyllable(word);
  if (syllable === undefined) return unknown;
  if (pair === '으로/로') return josa.pick(syllable, pair);
  return hasBatchim(syllable) ? afterConsonant : afterVowel;
}

export function withParticle(word: string, pair: ParticlePair): string {
  return word + particleFor(word, pair);
}
