export { isMinor, romanceAllowed, type Ages } from './age.ts';
export {
  assertRelationshipAllowed,
  assertPlanAllowed,
  isRelationshipAllowed,
  makePlanSafe,
  planningRules,
} from './planning.ts';
export { assertCreationAllowed } from './creation.ts';
export { asData, assertDrawable, chatRules, isDrawable, safeImagePrompt } from './prompts.ts';
export { judge, textKinds } from './judge.ts';
export { makeSheetSafe, makeTextsSafe, sheetForUser } from './sheet.ts';
export { assertTextAllowed, suggestsSelfHarm } from './text.ts';
export { assertAgeChangeAllowed, assertFieldsAllowed, cardFields } from './editing.ts';
export { cardForMinor, fieldsForMinor, romanticChoices, sheetTextsForMinor, withoutUnfit } from './minor.ts';
export {
  assertOutputAllowed,
  assertPictureWishAllowed,
  assertProseAllowed,
  assertWishAllowed,
  isProseAllowed,
  storyRules,
  youngestIn,
  type Story,
} from './story.ts';
export { matcher, type Rule } from './rules/matcher.ts';
