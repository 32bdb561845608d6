export {
  characterId,
  findVisibleCharacter,
  guideId,
  localised,
  portraitOf,
  publicIdOf,
  type Character,
} from './character.ts';
export { countNewChat } from './chat-count.ts';
export { visibleTo } from './policy.ts';
export { characterProfile, toCard, type CharacterProfile } from './views.ts';
