import { admins, anySelf, everyone, members, staff, type Rights } from '../rules.ts';
import { ownerId, photoHash } from '../things/accounts.ts';
import { comment, novel, othersNovel, reportedNovel } from '../things/novels.ts';

export const admin: Rights<'admin'> = {
  members: [admins, {}],
  member: [admins, { id: ownerId }],
  memberHistory: [admins, { id: ownerId }],
  log: [admins, {}],
  health: [admins],
  launch: [admins],
  margins: [admins],
  setCaps: [admins, { site: 500, user: 50 }],
  issueResetLink: [admins, { id: ownerId }],
  setIdentity: [admins, { id: ownerId, birthDate: '1990-01-01', reason: '여권 확인' }],
  setStanding: [admins, { id: ownerId, staffRole: 'moderator', reason: '운영 지원' }],
};

export const moderation: Rights<'moderation'> = {
  reportable: [members, { kind: 'novel', id: othersNovel }],
  report: [members, { kind: 'novel', id: othersNovel, reason: 'abuse' }],
  queue: [staff, {}],
  browse: [staff, { kind: 'character' }],
  review: [staff, { kind: 'novel', id: novel }],
  answer: [staff, { kind: 'novel', id: reportedNovel, answer: '확인했습니다' }],
  pictures: [staff],
  judgePicture: [staff, { hash: photoHash, isFit: true }],
  setHidden: [staff, { kind: 'comment', id: comment, hidden: true, reason: '욕설' }],
};

export const site: Rights<'site'> = {
  shell: [everyone],
  setPreferences: [anySelf, { theme: 'dark' }],
  text: [everyone, { name: 'privacy' }],
  setText: [admins, { name: 'refunds', locale: 'ko', body: '7일 안에 환불합니다.' }],
  events: [members],
};
