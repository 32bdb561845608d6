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
export { countNewChat, noteChatActivity } from './catalogue/popularity.ts';
export { ownedBy, visibleTo } from './policy.ts';
export { slotsOf } from './vault/slots.ts';
export { characterProfile, toCard, type CharacterProfile } from './views.ts';
export { changeCharacter, findEditable, writeCharacter } from './change.ts';
export { fitSheet } from './writing/index.ts';
