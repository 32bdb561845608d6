export { isMinor, romanceAllowed } from './age.ts';
export {
  assertRelationshipAllowed,
  assertPlanAllowed,
  isRelationshipAllowed,
  makePlanSafe,
  planningRules,
} from './planning.ts';
export { assertCreationAllowed } from './creation.ts';
export { asData, chatRules, safeImagePrompt } from './prompts.ts';
export { suggestsSelfHarm } from './rules/self-harm.ts';
export { makeSheetSafe, makeTextsSafe, sheetForUser } from './sheet.ts';
export { assertTextAllowed } from './text.ts';
export { assertAgeChangeAllowed, assertFieldsAllowed, cardFields } from './editing.ts';
export { cardForMinor, fieldsForMinor, romanticChoices, sheetTextsForMinor, withoutUnfit } from './minor.ts';

export { showsBody } from './rules/sexual.ts';
export {
  assertProseAllowed,
  assertWishAllowed,
  isProseAllowed,
  storyRules,
  youngestIn,
  type Story,
} from './story.ts';
