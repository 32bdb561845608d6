import type { Look } from '../types.ts';
import { bestNamed, chance, firstNamed, pick, type Choices } from './choose.ts';
import {
  colourWords,
  cutWords,
  eyeWords,
  featureWords,
  glassesWords,
  negationWords,
  outfitWords,
  skinWords,
} from './keywords.ts';
import type { Colour, skins } from './paint.ts';

export interface Traits {
  hairColour: Colour;
  cut: (typeof cutWords)[number][0];
  eyeColour: Colour;
  eyeShape: (typeof eyeWords)[number][0];
  skin: keyof typeof skins;
  clothesColour: Colour;
  outfit: (typeof outfitWords)[number][0];
  glasses: (typeof glassesWords)[number][0] | undefined;
  freckles: boolean;
  earrings: boolean;
  beard: boolean;
}

const usualCuts: Record<Look['gender'], Choices<Traits['cut']>> = {
  male: ['short', 'short', 'short', 'wavy'],
  female: ['long', 'long', 'wavy', 'bob', 'medium', 'tied', 'bun'],
  other: ['short', 'bob', 'medium', 'wavy'],
};
const usualHair: Choices<Colour> = [
  'black',
  'black',
  'brown',
  'brown',
  'navy',
  'auburn',
  'purple',
  'red',
  'beige',
];
const elderHair: Choices<Colour> = ['grey', 'silver', 'white'];
const usualClothes: Choices<Colour> = ['navy', 'green', 'purple', 'gold', 'red', 'auburn', 'blue', 'black'];

/** Leaves out clauses such as "no glasses". */
function affirmed(text: string): string {
  return text
    .normalize('NFKC')
    .split(/[,.;、。\n]|\bbut\b/)
    .filter((clause) => !negationWords.test(clause))
    .join(',');
}

/** What the description says, with the seed deciding the rest. */
export function readTraits(look: Look): Traits {
  const { seed } = look;
  const hair = look.hair.normalize('NFKC');
  const eyes = look.eyes.normalize('NFKC');
  const clothes = look.clothes.normalize('NFKC');
  const details = affirmed([look.features, look.eyes, look.skin, look.clothes].join('\n'));
  // A list of features is taken as complete.
  const byChance = (topic: string): boolean => !look.features.trim() && chance(seed, topic) < 0.12;

  return {
    hairColour: firstNamed(hair, colourWords) ?? pick(seed, 'hair', look.age >= 60 ? elderHair : usualHair),
    cut: bestNamed(hair, cutWords) ?? pick(seed, 'cut', usualCuts[look.gender]),
    eyeColour: firstNamed(eyes, colourWords) ?? pick<Colour>(seed, 'iris', ['black', 'brown']),
    eyeShape:
      firstNamed(eyes, eyeWords) ?? pick<Traits['eyeShape']>(seed, 'eyes', ['sharp', 'round', 'soft']),
    skin:
      firstNamed(look.skin.normalize('NFKC'), skinWords) ??
      pick<Traits['skin']>(seed, 'skin', ['light', 'light', 'pale', 'warm']),
    clothesColour: firstNamed(clothes, colourWords) ?? pick(seed, 'clothes', usualClothes),
    outfit:
      bestNamed(clothes, outfitWords) ??
      pick<Traits['outfit']>(seed, 'outfit', ['plain', 'knit', 'shirt', 'jacket', 'hoodie']),
    glasses: bestNamed(details, glassesWords) ?? (byChance('glasses') ? 'plain' : undefined),
    freckles: featureWords.freckles.test(details) || byChance('freckles'),
    earrings: featureWords.earrings.test(details) || byChance('earrings'),
    beard: featureWords.beard.test(details),
  };
}
