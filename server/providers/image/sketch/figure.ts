import { createAvatar } from '@dicebear/core';
import * as lorelei from '@dicebear/lorelei';
import type { Look } from '../types.ts';
import { pick, type Choices } from './choose.ts';
import { colours, skins } from './paint.ts';
import type { Traits } from './traits.ts';

const shoulders = 'M60 1300C60 1040 120 905 318 842L400 800H600L684 832C860 890 930 1040 930 1300Z';
const linen = '#fffdf8';

function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}" stroke="#000" stroke-width="9" stroke-linejoin="round"/>`;
}

function seam(path: string, width = 7, opacity = 0.3): string {
  return `<path d="${path}" fill="none" stroke="#000" stroke-opacity="${opacity}" stroke-width="${width}" stroke-linecap="round"/>`;
}

const outfits: Record<Traits['outfit'], (colour: string) => string> = {
  plain: () => seam('M290 868C280 1020 720 1020 716 860'),
  knit: () =>
    seam('M305 868C300 1005 700 1005 700 860', 52, 0.16) +
    seam('M350 1050V1300M425 1072V1300M500 1078V1300M575 1072V1300M650 1050V1300', 10, 0.12),
  shirt: () =>
    seam('M510 960V1300') +
    shape('M322 836L282 872Q310 980 410 1046L510 950Z', linen) +
    shape('M680 828L720 862Q700 970 606 1042L510 950Z', linen) +
    '<circle cx="534" cy="1070" r="10" opacity=".45"/><circle cx="534" cy="1145" r="10" opacity=".45"/>',
  jacket: (colour) =>
    shape('M322 842L510 1280L682 834Z', linen) +
    shape('M322 838L262 868L282 990L340 1004L318 1052L510 1290Q370 1020 322 838Z', colour) +
    shape('M682 830L740 860L726 984L672 1000L694 1048L510 1290Q644 1020 682 830Z', colour),
  hoodie: (colour) =>
    shape(
      'M400 760C290 760 208 830 232 896C270 990 430 1030 510 1024C590 1030 740 980 770 886C786 826 700 764 600 760Z',
      colour,
    ) +
    seam('M510 950V1020') +
    `<path d="M446 1028L438 1130M574 1026L582 1116" stroke="${linen}" stroke-width="13" stroke-linecap="round"/>`,
  wrap: () =>
    shape('M322 840L278 862Q330 1010 490 1100L560 1020L500 900Z', linen) +
    shape('M682 830L728 854Q660 1080 330 1260L300 1200Q480 1080 560 930Z', linen),
  apron: () =>
    shape('M252 870L296 852L362 1070H314ZM748 862L706 842L650 1070H698Z', '#efe0c6') +
    shape('M304 1060H708L724 1300H288Z', '#efe0c6'),
};

/** Lorelei ends at the neck, so the clothes are drawn behind it. */
function drawClothes(outfit: Traits['outfit'], colour: string): string {
  return shape(shoulders, colour) + seam('M226 1100L218 1300M776 1100L784 1300') + outfits[outfit](colour);
}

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
