export { addCharacter } from './add.ts';
export { changeCast } from './cast/members.ts';
export { castOf, openCastOf, type Cast, type CastMember, type OpenMember } from './cast/read.ts';
export { acceptableAmong, relationship, replaceRelationships, withProposal } from './cast/relationships.ts';
export { seedCast, type ShippedMember } from './cast/seed.ts';
export { suggestionsFor } from './cast/view.ts';
export { isInCatalogue, publicCharactersAmong } from './catalogue/list.ts';
export { countLostChats, countNewChat, noteChatActivity } from './catalogue/popularity.ts';
export { searchTermsOf } from './catalogue/search-terms.ts';
export { findEditable } from './change.ts';
export {
  characterId,
  findVisibleCharacter,
  guideId,
  localised,
  portraitOf,
  publicIdOf,
  type Character,
} from './character.ts';
export { keepingKind } from './creation/keep.ts';
export { addTemporary, dropSuggestions } from './creation/temporary.ts';
export { hiddenFrom, sheetShownTo, storyShownTo } from './disclosure.ts';
export { favouriteIdsOf, isLiked, likeCharacter, marking, withCharacterCounts } from './marks.ts';
export { inFamilyOf, isPublic, isUnderReview, listedFor, visibleTo } from './policy.ts';
export { seedCharacters, type ShippedCharacter } from './seed.ts';
export { characterPublished } from './vault/standing.ts';
export { characterCard, occasionOf, type CharacterCard } from './views.ts';
export { composeSheet } from './writing/compose.ts';
export { lookOf } from './writing/portrait.ts';
export { trpgInWords } from './writing/trpg-brief.ts';
export { expressionsOf, expressionsView, shownHashes } from './portraits/expressions.ts';
