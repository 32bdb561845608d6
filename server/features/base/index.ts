export { recordAdminAction } from './admin-log/record.ts';
export { track } from './analytics/track.ts';
export { deleteDraftsAbout, saveOrigin } from './drafts/drafts.ts';
export { maskOf, sizeOf } from './images/mask.ts';
export { storageOf, storageUse } from './images/quota.ts';
export {
  assertStoreHealthy,
  markInspected,
  readImage,
  readOriginal,
  storeAsIs,
  storeDrawnImage,
  storeImage,
  type StoredImage,
} from './images/store.ts';
export { listImage, removeUnusedImages, settledBefore } from './images/sweep.ts';
export { noticeInWords, unreadCount } from './notifications/inbox.ts';
export {
  notified,
  pushTopicsByKind,
  notify,
  notifyInBatches,
  withdrawNotices,
  type Notice,
} from './notifications/notify.ts';
export { isMinor, romanceAllowed, type Ages } from './safety/age.ts';
export {
  assertAgeChangeAllowed,
  assertCreationAllowed,
  assertFieldsAllowed,
  cardFields,
  faultsIn,
} from './safety/editing.ts';
export { judge, textKinds } from './safety/judge.ts';
export {
  cardForMinor,
  fieldsForMinor,
  romanticChoices,
  sheetTextsForMinor,
  withoutUnfit,
  type CleanedCard,
} from './safety/minor.ts';
export {
  assertPlanAllowed,
  assertRelationshipAllowed,
  isRelationshipAllowed,
  makePlanSafe,
  planningRules,
} from './safety/planning.ts';
export { asData, assertDrawable, chatRules, isDrawable, safeImagePrompt } from './safety/prompts.ts';
export { matcher, type Rule } from './safety/rules/matcher.ts';
export { makeSheetSafe, makeTextsSafe, sheetForUser } from './safety/sheet.ts';
export {
  assertOutputAllowed,
  assertPictureWishAllowed,
  assertProseAllowed,
  assertWishAllowed,
  isProseAllowed,
  storyRules,
  youngestIn,
  type Story,
} from './safety/story.ts';
export {
  assertSteeringAllowed,
  assertTextAllowed,
  refusalOf,
  sheetRefusalOf,
  suggestsSelfHarm,
} from './safety/text.ts';
export { defineUndo, dropUndos, undoable, type Undoable } from './undo/undo.ts';
