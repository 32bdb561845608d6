import { withValue } from '#domain/characters/paths.ts';
import { sliderGroups } from '#domain/characters/sliders.ts';
import type { TrpgData } from '#domain/characters/trpg.ts';
import {
  appearanceStyles,
  bodyTypes,
  genders,
  personalityTypes,
  relationships,
  type Gender,
  type PersonalityType,
  type Relationship,
} from '#domain/characters/vocabulary.ts';
import type { Draft } from './steps.ts';

interface Choices {
  personality: PersonalityType | 'trpg';
  secondary?: PersonalityType;
  sliders?: TrpgData;
  gender: Gender;
  relationship: Relationship;
  style?: (typeof appearanceStyles)[number];
  body?: (typeof bodyTypes)[number];
}

function slidersOf(draft: Draft): TrpgData {
  const values = sliderGroups.flatMap(({ group, names, neutral }) =>
    names.map((name) => [`${group}.${name}`, neutral] as const),
  );
  return values.reduce(
    (all, [path, neutral]) =>
      withValue(all, path, Number(draft[path]) || (draft[path] === '0' ? 0 : neutral)),
    {},
  ) as TrpgData;
}

/** The draft's choices as values that can be shown, whatever the draft holds. */
export function choicesOf(draft: Draft): Choices {
  const pick = <Value extends string>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value === draft[name]);
  const primary = pick('personality', personalityTypes) ?? personalityTypes[0];
  const secondary = pick('secondaryPersonality', personalityTypes);
  return {
    ...(draft.mode === 'expert'
      ? { personality: 'trpg', sliders: slidersOf(draft) }
      : { personality: primary, secondary: secondary === primary ? undefined : secondary }),
    gender: pick('gender', genders) ?? 'other',
    relationship: pick('relationship', relationships) ?? 'friend',
    style: pick('appearanceStyle', appearanceStyles),
    body: pick('bodyType', bodyTypes),
  };
}
