import { createAvatar } from '@dicebear/core';
import * as lorelei from '@dicebear/lorelei';
import type { Look } from '../types.ts';
import { pick, type Choices } from './choose.ts';
import { drawClothes } from './clothes.ts';
import { colours, skins } from './palette.ts';
import type { Traits } from './traits.ts';

type Variants<Part extends 'hair' | 'eyes' | 'glasses' | 'mouth'> = Choices<
  NonNullable<lorelei.Options[Part]>[number]
>;

const hair: Record<Traits['cut'], Record<'male' | 'female', Variants<'hair'>>> = {
  cropped: { male: ['variant47', 'variant02'], female: ['variant47'] },
  short: { male: ['variant06', 'variant11', 'variant43'], female: ['variant11', 'variant10'] },
  bob: { male: ['variant37'], female: ['variant19'] },
  medium: { male: ['variant17', 'variant37'], female: ['variant17', 'variant13'] },
  long: { male: ['variant29', 'variant21'], female: ['variant16', 'variant40', 'variant23'] },
  wavy: { male: ['variant37'], female: ['variant35'] },
  tied: { male: ['variant29'], female: ['variant33', 'variant42'] },
  bun: { male: ['variant38'], female: ['variant46', 'variant14'] },
  braids: { male: ['variant29'], female: ['variant30'] },
};

const eyes: Record<Traits['eyeShape'], Record<'male' | 'female', Variants<'eyes'>>> = {
  sharp: { male: ['variant08', 'variant04'], female: ['variant23', 'variant04'] },
  round: { male: ['variant24', 'variant02'], female: ['variant21', 'variant24'] },
  soft: { male: ['variant06', 'variant12'], female: ['variant02', 'variant21'] },
};

const glasses: Record<NonNullable<Traits['glasses']>, Variants<'glasses'>> = {
  dark: ['variant02'],
  round: ['variant01'],
  plain: ['variant03', 'variant04'],
};

const mouths: Variants<'mouth'> = ['happy01', 'happy02', 'happy03', 'happy08', 'happy14'];

const blush = '<ellipse cx="440" cy="612" rx="48" ry="24" fill="#f2707f" opacity=".2"/>';

/** Head and shoulders as SVG, about 1000 units wide, running from y = 0 to the cut at y = 1300. */
export function drawFigure({ seed, gender }: Look, traits: Traits): string {
  const style = gender === 'other' ? pick<'male' | 'female'>(seed, 'style', ['male', 'female']) : gender;
  const head = createAvatar(lorelei, {
    seed,
    size: 980,
    head: ['variant04'],
    nose: ['variant04'],
    hair: [pick(seed, 'hairVariant', hair[traits.cut][style])],
    eyes: [pick(seed, 'eyeVariant', eyes[traits.eyeShape][style])],
    eyebrows: ['variant02', 'variant05', 'variant07', 'variant09', 'variant10', 'variant12'],
    mouth: [pick(seed, 'mouth', mouths)],
    hairColor: [colours[traits.hairColour].hair.slice(1)],
    eyesColor: [colours[traits.eyeColour].eyes.slice(1)],
    skinColor: [skins[traits.skin].slice(1)],
    glasses: [...glasses[traits.glasses ?? 'plain']],
    glassesProbability: traits.glasses ? 100 : 0,
    frecklesColor: ['9a5b3c'],
    frecklesProbability: traits.freckles ? 100 : 0,
    earrings: ['variant01', 'variant03'],
    earringsColor: ['c9922a'],
    earringsProbability: traits.earrings ? 100 : 0,
    beard: ['variant02'],
    beardProbability: traits.beard ? 100 : 0,
    hairAccessoriesProbability: 0,
  });
  const clothes = drawClothes(traits.outfit, colours[traits.clothesColour].clothes);
  return clothes + head.toString() + (style === 'female' ? blush : '');
}
