export { inNovel, managedNovel, ownEpisode, ownNovel } from './access.ts';
export { inList } from './episode/order.ts';
export { draftOf, type Draft } from './episode/read.ts';
export { createNovel, deleteNovel, setSerial, updateNovel } from './novel/change.ts';
export { settingsInput } from './novel/settings.ts';
export { episodesChanged, novelChanged, type EpisodesChange } from './topics.ts';
