export {
  byId,
  characterId,
  findVisibleCharacter,
  guideId,
  localised,
  portraitOf,
  publicIdOf,
  type Character,
} from './character.ts';
export { addCharacter } from './add.ts';
export { hasAiPortrait } from './get.ts';
export { occasionOf } from './occasion.ts';
export { demoSheet } from './demo/index.ts';
export { searchTermsOf } from './catalogue/search-terms.ts';
export { countNewChat, noteChatActivity } from './catalogue/popularity.ts';
export { comesFrom, inFamilyOf, isUnderReview, ownedBy, suggestedTo, visibleTo } from './policy.ts';
export { slotsOf } from './vault/slots.ts';
export { changeCharacter, findEditable, writeCharacter } from './change.ts';
export { composeSheet, fitSheet, lookOf } from './writing/index.ts';
export { keepingKind } from './creation/keep.ts';
export {
  addTemporary,
  concept,
  demoConcept,
  outlineOf,
  sourceLabelOf,
  type Concept,
} from './creation/temporary.ts';
export { becameMinor, characterChanged } from './topics.ts';
export { countLostChats } from './catalogue/popularity.ts';
export { dropSuggestions } from './creation/temporary.ts';
