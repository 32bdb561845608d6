// Each has a name under `tags` in the characters' texts.

export const genreTags = [
  'romance',
  'fantasy',
  'martialArts',
  'scienceFiction',
  'mystery',
  'horror',
  'action',
  'historical',
  'drama',
  'comedy',
  'sliceOfLife',
  'healing',
] as const;

export const situationTags = [
  'school',
  'workplace',
  'neighbours',
  'childhoodFriends',
  'rivals',
  'firstLove',
  'contractLove',
  'celebrity',
  'royalty',
  'otherWorld',
  'regression',
  'adventure',
  'survival',
  'sports',
] as const;

export const characterTags = [...genreTags, ...situationTags] as const;
export type CharacterTag = (typeof characterTags)[number];

export const maxTags = 6;

/** No character under 19 has these. */
export const romanticTags: readonly CharacterTag[] = ['romance', 'firstLove', 'contractLove'];
