/** Each has a name, summary, ending rules, example and prompt guide in the `styles` texts. */
export const writingStyles = [
  'WEB_STD',
  'LN_MONO',
  'NARR_FRIEND',
  'FAST_ACT',
  'DESC_DET',
  'EMO_OVR',
  'META_COM',
  'EXPO_HELP',
  'LYR_SOFT',
  'DRY_MIN',
] as const;
export type WritingStyle = (typeof writingStyles)[number];

/** The style that a novel's author keeps for it, which may be learnt from their episodes. */
export const ownStyle = 'OWN';
export const styleChoices = [...writingStyles, ownStyle] as const;
export type StyleChoice = (typeof styleChoices)[number];

export const defaultStyle: WritingStyle = 'WEB_STD';

/** A missing or unknown code falls back to the default. */
export function styleOf(code: string | null | undefined): WritingStyle {
  return writingStyles.find((style) => style === code) ?? defaultStyle;
}

export function choiceOf(code: string | null | undefined): StyleChoice {
  return code === ownStyle ? code : styleOf(code);
}
