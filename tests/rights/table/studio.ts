import { paragraph } from '#tests/support/reading.ts';
import { everyone, members, owner, ownerOrAdmin, type Rights } from '../rules.ts';
import { png } from '../things/characters.ts';
import * as the from '../things/novels.ts';

const novelId = the.novel;

export const studio: Rights<'studio'> = {
  novels: {
    list: [members, {}],
    get: [ownerOrAdmin, { id: novelId }],
    create: [members, the.settings],
    update: [ownerOrAdmin, { id: novelId, ...the.settings }],
    setSerial: [ownerOrAdmin, { id: novelId, isActive: false }],
    delete: [ownerOrAdmin, { id: novelId }],
    uploadImage: [owner, { novelId, file: { content: png } }],
  },
  episodes: {
    list: [owner, { novelId, list: 'waiting' }],
    get: [owner, { id: the.draft }],
    create: [owner, { novelId }],
    save: [
      owner,
      {
        id: the.draft,
        baseVersion: the.draftVersion,
        title: '새 제목',
        document: [paragraph(the.blockId, '새 글')],
      },
    ],
    publish: [owner, { id: the.draft, isFree: false, price: 300 }],
    publishMany: [owner, { novelId, count: 1, freeUpTo: 1, price: 300 }, { given: the.draft }],
    warnings: [owner, { novelId: the.novel, id: the.scheduled }],
    cancelSchedule: [owner, { id: the.scheduled }],
    setPrice: [owner, { id: the.episode, isFree: false, price: 300 }],
    move: [owner, { id: the.episode, to: 2 }],
    delete: [owner, { id: the.episode }],
  },
  notices: {
    add: [owner, { novelId, title: '휴재', body: '한 주 쉽니다.' }],
    edit: [owner, { id: the.notice, title: '휴재', body: '두 주 쉽니다.' }],
    remove: [ownerOrAdmin, { id: the.notice }],
  },
  revisions: {
    list: [owner, { episodeId: the.draft }],
    get: [owner, { episodeId: the.draft, id: the.revision }],
    restore: [owner, { episodeId: the.draft, id: the.revision }],
  },
  manuscripts: {
    upload: [owner, { novelId, file: the.manuscriptFile }],
    latest: [owner, { novelId }],
    paragraphs: [owner, { id: the.manuscript, from: 0 }],
    changeSplit: [owner, { id: the.manuscript, index: 0, change: { kind: 'rename', title: '서장' } }],
    start: [owner, { id: the.manuscript }],
    stop: [owner, { id: the.manuscript }],
    discard: [owner, { id: the.manuscript }],
    export: [owner, { novelId, format: 'txt' }],
  },
};

export const drafts: Rights<'drafts'> = {
  get: [everyone, { key: 'character' }, { given: the.novelDraft }],
  list: [members, { kind: 'novel' }, { given: the.novelDraft }],
  save: [everyone, { key: 'character', baseVersion: 0, fields: { name: '서윤' } }],
  discard: [owner, { key: the.novelDraft }],
  claim: [members],
};
