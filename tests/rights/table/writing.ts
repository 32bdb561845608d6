import { persona, plan } from '#tests/support/projects.ts';
import { members, owner, type Rights } from '../rules.ts';
import { newId } from '../scene.ts';
import { character } from '../things/characters.ts';
import { chat } from '../things/chats.ts';
import { castMember, draft, episode, novel } from '../things/novels.ts';
import * as the from '../things/writing.ts';

const novelId = the.project;
const requestId = newId;
const pair = { novelId, fromId: the.lead, toId: the.rival };

export const aiProjects: Rights<'aiProjects'> = {
  list: [members, {}],
  get: [owner, { novelId }],
  create: [members, plan],
  update: [owner, { novelId, ...plan }],
  finishStep: [owner, { novelId, step: 'characters' }],
  delete: [owner, { novelId }],
  suggestCharacters: [owner, { novelId }],
  generateRelationships: [owner, { novelId, requestId }],
  chooseRelationships: [owner, { novelId, version: 'ai' }, { given: the.aiRelationships }],
  saveWorld: [owner, { novelId, background: '사막의 역' }],
  enhanceWorld: [owner, { novelId, requestId }, { given: the.world }],
  chooseWorld: [owner, { novelId, fromAi: ['background'] }, { given: the.aiWorld }],
};

export const cast: Rights<'cast'> = {
  get: [owner, { novelId }],
  add: [owner, { novelId, characterIds: [character] }],
  remove: [owner, { novelId, characterId: the.lead }],
  moveToFront: [owner, { novelId, characterId: the.rival }],
  approve: [owner, { novelId, characterId: the.lead, ...persona, isOpen: true }],
  relate: [owner, { ...pair, label: '친구' }],
  unrelate: [owner, pair, { given: the.relationship }],
};

export const aiEpisodes: Rights<'aiEpisodes'> = {
  quote: [members],
  start: [owner, { novelId, characterIds: [the.lead], direction: '열쇠를 찾는다.', length: 1000, requestId }],
  get: [owner, { id: the.aiEpisode }],
  list: [owner, { episodeId: the.aiDraft }],
  follow: [owner, { id: the.aiEpisode }],
  chatLines: [owner, { chatId: chat }],
};

export const enhancements: Rights<'enhancements'> = {
  quote: [members],
  start: [owner, { episodeId: draft, passage: '서린은 우체국 문을 열었다.', requestId }],
  warnings: [owner, { novelId, id: draft }],
  list: [owner, { episodeId: draft }],
};

export const partner: Rights<'partner'> = {
  styles: [members],
  notes: [owner, { novelId }],
  quotes: [owner, { novelId }],
  save: [owner, { novelId, outline: '열쇠를 찾는다.' }],
  addBeat: [owner, { novelId, beat: '종이 울린다.' }],
  planOutline: [owner, { novelId, requestId }],
  learnStyle: [owner, { novelId, requestId }, { given: the.ownProse }],
  decide: [owner, { id: the.plannedOutline, accept: true }],
};

export const illustrations: Rights<'illustrations'> = {
  quote: [members],
  references: [owner, { novelId: novel }],
  draw: [owner, { novelId: novel, use: 'episode', episodeId: draft, characterIds: [castMember], requestId }],
  gallery: [owner, { novelId: novel, use: 'episode' }],
  append: [owner, { id: the.illustration, episodeId: draft }],
  setCover: [owner, { id: the.cover }],
};

export const bible: Rights<'bible'> = {
  status: [owner, { novelId: novel }],
  browse: [owner, { novelId: novel, kind: 'place' }, { given: the.bibleEntry }],
  add: [owner, { episodeId: episode, kind: 'place', name: '항구', text: '안개가 짙다.' }],
  edit: [owner, { id: the.bibleEntry, name: '우체국', text: '밤에만 연다.' }],
  remove: [owner, { id: the.bibleEntry }],
  update: [owner, { episodeId: draft }],
  backfill: [owner, { novelId: novel, requestId }],
  check: [owner, { episodeId: draft, requestId }, { given: the.bibleEntry }],
};
