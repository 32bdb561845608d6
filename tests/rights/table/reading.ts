import { addCharacters } from '#tests/support/characters.ts';
import { admins, anySelf, everyone, members, owner, ownerOrAdmin, type Rights } from '../rules.ts';
import { newId, thing } from '../scene.ts';
import { username } from '../things/accounts.ts';
import { character, publicCharacter } from '../things/characters.ts';
import { blockId, comment, episode, novel, othersEpisode, paidEpisode } from '../things/novels.ts';
import { project } from '../things/writing.ts';

export const reading: Rights<'reading'> = {
  novels: [everyone, {}, { given: project }],
  novel: [everyone, { novelId: novel }],
  notices: [everyone, { novelId: novel }],
  episodes: [everyone, { novelId: novel }],
  // A paid episode opens for everyone, with its price in place of its text.
  episode: [everyone, { episodeId: paidEpisode }],
  authors: [everyone, { query: '손님' }],
  author: [everyone, { username }, { given: novel }],
  sitemap: [everyone],
  settings: [everyone],
  setSettings: [everyone, { size: '22', typeface: 'sans', spacing: 'loose', theme: 'night', marks: 'all' }],
  open: [everyone, { episodeId: episode }],
  savePosition: [members, { episodeId: episode, blockId, percent: 40 }],
  like: [members, { episodeId: othersEpisode, liked: true }],
  rate: [members, { episodeId: othersEpisode, rating: 5 }],
  setFavorite: [members, { novelId: novel, favorite: true }],
  favorites: [members, {}],
  setBookmark: [members, { episodeId: episode, blockId, marked: true }],
  bookmarks: [members, {}],
  recent: [members, {}],
  forgetRecent: [members, { novelId: novel }],
};

export const comments: Rights<'comments'> = {
  list: [everyone, { novelId: novel }, { given: comment }],
  post: [members, { novelId: novel, episodeId: episode, content: '잘 읽었어요' }],
  edit: [owner, { commentId: comment, content: '고친 댓글' }],
  delete: [ownerOrAdmin, { commentId: comment }],
  like: [members, { commentId: comment, liked: true }],
  pin: [owner, { commentId: comment, pinned: true }],
};

const othersWork = thing(async ({ site }) => {
  const creator = await site.signUp();
  const [characterId] = await addCharacters(site, creator, [{ isPublic: true }]);
  return { memberId: creator.id, characterId: characterId! };
});
const memberId = thing(async (scene) => (await othersWork(scene)).memberId);
const othersCharacter = thing(async (scene) => (await othersWork(scene)).characterId);

export const audience: Rights<'audience'> = {
  sitemap: [everyone],
  creator: [everyone, { username }, { given: publicCharacter }],
  character: [ownerOrAdmin, { characterId: character }],
  like: [members, { characterId: othersCharacter, liked: true }],
  follow: [members, { memberId, following: true }],
  mute: [members, { memberId, level: 'mute' }],
  ties: [members, { list: 'muted' }],
};

const shelf = thing(async ({ admin: { api } }) => {
  // The scenes share a site, which has room for only a few.
  for (const { id } of await api.discovery.shelves()) await api.discovery.removeShelf({ id });
  const id = newId();
  await api.discovery.saveShelf({ id, title: { ko: '추천' } });
  return id;
});

export const discovery: Rights<'discovery'> = {
  characterRanking: [everyone, {}],
  novelRanking: [everyone, {}],
  similarCharacters: [ownerOrAdmin, { characterId: character }],
  similarNovels: [everyone, { novelId: novel }],
  home: [everyone],
  tastes: [everyone],
  setTastes: [anySelf, { tags: ['healing'] }],
  shelves: [admins],
  saveShelf: [admins, { id: shelf, title: { ko: '겨울' } }],
  removeShelf: [admins, { id: shelf }],
  shelve: [admins, { id: shelf, work: novel }],
  unshelve: [admins, { id: shelf, workId: novel }],
};
