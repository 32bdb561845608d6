import { everyone, members, owner, ownerOrAdmin, ownerQuietly, self, type Rights } from '../rules.ts';
import { newId } from '../scene.ts';
import { character, secondCharacter } from '../things/characters.ts';
import * as the from '../things/chats.ts';
import { castMember, episode, novel, persona, play } from '../things/novels.ts';

const characterId = the.chat;
const chatId = the.chat;
const groupId = the.group;

// An admin can see a private character, and so can have a chat of their own with it. The owner's stays unseen.
export const chat: Rights<'chat'> = {
  list: [members, {}],
  open: [ownerOrAdmin, { characterId }],
  start: [ownerOrAdmin, { characterId: character, requestId: newId }],
  create: [ownerOrAdmin, { characterId: character, opening: 0 }],
  budget: [ownerOrAdmin, { characterId: character }],
  openings: [ownerOrAdmin, { characterId: character }],
  setOpening: [owner, { characterId: character, opening: 0 }],
  greet: [ownerQuietly, { characterId: the.restedChat }],
  noteChange: [owner, { characterId, fields: ['name'] }],
  send: [owner, { characterId, id: newId, message: '안녕' }],
  retry: [owner, { characterId: the.unansweredChat, requestId: newId }],
  regenerate: [owner, { characterId, requestId: newId }],
  meterHistory: [ownerOrAdmin, { characterId }],
  import: [owner, { characterId: character, file: the.chatFile }],
  imports: [members, undefined, { given: the.runningImport }],
  cancelImport: [owner, { importId: the.runningImport }],
  steering: [ownerOrAdmin, { chatId }],
  steer: [owner, { chatId, note: '배경은 한양' }],
  continue: [owner, { chatId, requestId: newId }],
  suggest: [owner, { chatId }],
  personas: [members, undefined, { given: the.savedPersona }],
  savePersona: [self, { name: '하루', about: '꽃집 주인' }],
  removePersona: [owner, { id: the.savedPersona }],
  follow: [owner, { replyId: the.reply }],
  stop: [owner, { replyId: the.reply }],
  swipe: [owner, { messageId: the.reply }],
  edit: [owner, { messageId: the.message, text: '고친 말' }],
  remove: [owner, { messageId: the.message }],
  branch: [owner, { messageId: the.message }],
  rewind: [owner, { messageId: the.message }],
  arrange: [owner, { chatId, title: '첫 여행', isPinned: true }],
  settings: [ownerQuietly, { chatId }],
  tiers: [ownerOrAdmin, { chatId }],
  setTier: [owner, { chatId, tierId: 'basic' }],
  setPersona: [owner, { chatId, name: '하루', about: '꽃집 주인' }],
  startOver: [owner, { chatId }],
  delete: [owner, { chatId }],
  search: [owner, { chatId, query: '표식' }],
  export: [owner, { chatId, format: 'json' }],
};

export const groups: Rights<'groups'> = {
  candidates: [members, {}],
  create: [ownerOrAdmin, { characterIds: [character, secondCharacter] }],
  castAt: [everyone, { episodeId: episode }, { given: castMember }],
  novelLobby: [members, { novelId: novel, episode: 1 }, { given: castMember }],
  enterNovel: [members, { episodeId: episode, characterIds: [persona] }],
  lastNovel: [members],
  open: [owner, { groupId }],
  send: [owner, { groupId, id: newId, message: '모두 모였어?' }],
  regenerate: [owner, { groupId, requestId: newId }],
  setMode: [owner, { groupId, mode: 'simple' }],
  setPresence: [owner, { groupId, characterId: character, present: false }],
};

export const plays: Rights<'plays'> = {
  offer: [everyone, { episodeId: episode }, { given: play }],
  enter: [members, { episodeId: episode }, { given: play }],
  get: [owner, { episodeId: episode }, { given: play }],
  save: [owner, { episodeId: episode, role: '문지기', scene: '문이 열린다.', characterIds: [castMember] }],
  list: [owner, { novelId: novel }, { given: play }],
};

export const memory: Rights<'memory'> = {
  list: [owner, { conversationId: the.conversation }],
  recalled: [owner, { replyId: the.reply }],
  preview: [owner, { id: the.memory }],
  add: [owner, { conversationId: the.conversation, text: '제주에 산다' }],
  edit: [owner, { id: the.memory, text: '부산에 산다' }],
  pin: [owner, { id: the.memory, pinned: true }],
  remove: [owner, { id: the.memory }],
  forgetMessage: [owner, { messageId: the.message }],
};

export const undo: Rights<'undo'> = {
  restore: [owner, { undoId: the.undo }],
};

export const tarot: Rights<'tarot'> = {
  draw: [owner, { characterId, question: '내일은 어떨까?', spread: 'three' }],
  get: [owner, { id: the.tarotDraw }],
  read: [owner, { id: the.tarotDraw, requestId: newId }],
};
