import { json } from '#tests/formats/support.ts';
import { seoyun } from '#tests/support/characters.ts';
import { admins, everyone, members, owner, ownerOrAdmin, self, type Rights } from '../rules.ts';
import { newId } from '../scene.ts';
import * as the from '../things/characters.ts';
import { suggested } from '../things/writing.ts';

const id = the.character;

export const characters: Rights<'characters'> = {
  list: [everyone, {}],
  get: [ownerOrAdmin, { id }],
  wasDeleted: [everyone, { id }],
  translation: [ownerOrAdmin, { id }],
  translate: [ownerOrAdmin, { id: the.foreignCharacter }],
  roll: [everyone],
  sketch: [everyone, { voice: 'warm', gender: 'male', style: 'casual' }],
  check: [everyone, seoyun],
  creationQuote: [members, { trpg: false }],
  create: [self, { ...seoyun, requestId: newId }],
  keep: [owner, { id: suggested, requestId: newId }],
  workshop: [ownerOrAdmin, { id }],
  write: [self, { name: '이안', age: 30 }],
  update: [ownerOrAdmin, { id, name: '새 이름' }],
  regenerate: [ownerOrAdmin, { id, requestId: newId }],
  choose: [ownerOrAdmin, { id, kind: 'settings', keep: 'new' }, { given: the.generation }],
  draw: [ownerOrAdmin, { id: the.portrayed, mode: 'edit', request: '눈 오는 밤', requestId: newId }],
  confirmPortrait: [ownerOrAdmin, { id: the.portrayed }],
  applyImage: [ownerOrAdmin, { id, imageId: the.spareImage }],
  deselectImage: [ownerOrAdmin, { id, imageId: the.spareImage }],
  uploadPortrait: [ownerOrAdmin, { id, file: { content: the.png } }],
  setExpression: [ownerOrAdmin, { id, emotion: 'happy', imageId: the.spareImage }],
  imageHistory: [admins, { id }],
  mine: [members, {}],
  slots: [members],
  setActive: [owner, { id, isActive: false }],
  setVisibility: [ownerOrAdmin, { id: the.publicCharacter, isPublic: false }],
  save: [ownerOrAdmin, { id }],
  delete: [ownerOrAdmin, { id: the.publicCharacter }],
  createVariation: [ownerOrAdmin, { id }],
  favourites: [members],
  favouriteChoices: [members],
  setFavourites: [owner, { add: [id] }],
};

export const cards: Rights<'cards'> = {
  stage: [members, { file: the.cardFile }],
  staged: [members],
  discard: [owner, { id: the.stagedCard }],
  import: [owner, { id: the.stagedCard, age: 30 }],
  export: [ownerOrAdmin, { id, format: 'json' }],
  details: [ownerOrAdmin, { id }],
  updateTexts: [ownerOrAdmin, { id, scenario: '비 오는 밤' }],
  saveEntry: [ownerOrAdmin, { id, ...the.lore }],
  removeEntry: [ownerOrAdmin, { id, ref: the.loreRef }],
  addLorebook: [ownerOrAdmin, { id, file: { content: json({ entries: [the.lore] }) } }],
};

export const generations: Rights<'generations'> = {
  get: [owner, { id: the.generation }],
  dismiss: [owner, { id: the.generation }],
  unfinished: [members, { kind: 'character-create' }],
};
