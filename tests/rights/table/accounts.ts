import { createECDH } from 'node:crypto';
import { newAccount, password } from '#tests/support/site.ts';
import {
  admins,
  anySelf,
  authors,
  everyone,
  members,
  owner,
  ownerOrAdmin,
  ownerQuietly,
  self,
  staff,
  type Rights,
} from '../rules.ts';
import { newId } from '../scene.ts';
import * as the from '../things/accounts.ts';
import { png } from '../things/characters.ts';

const newPassword = 'blue-thread-43';

export const accounts: Rights<'accounts'> = {
  checkAvailability: [everyone, { field: 'username', value: 'seoyun' }],
  signUp: [anySelf, newAccount],
  signIn: [anySelf, { email: the.email, password }],
  signOut: [anySelf],
  startSignIn: [anySelf, { provider: 'google', redirectTo: '/' }],
  finishSignIn: [anySelf, { provider: 'google', search: 'code=1' }, { given: the.googleAttempt }],
  newcomer: [anySelf, undefined, { given: the.googleNewcomer }],
  signUpNewcomer: [anySelf, newAccount, { given: the.googleNewcomer }],
  unlink: [self, { provider: 'google' }],
  // Everyone here has a password.
  addEmail: [members, { email: 'new@example.com' }, { endsIn: 'accounts.emailSettled' }],
  consents: [members],
  answerConsents: [self, { marketing: true }],
  checkSetupLink: [everyone, { token: 'spent' }],
  // No link is valid once the site has an admin.
  claimFirstAdmin: [members, { token: 'spent' }, { endsIn: 'accounts.setupLinkInvalid' }],
  security: [members],
  sendVerification: [self],
  checkLink: [everyone, { kind: 'reset', token: the.resetToken }],
  verifyEmail: [everyone, { token: the.verifyToken }],
  requestReset: [everyone, { email: the.email }],
  resetPassword: [everyone, { token: the.resetToken, password: newPassword }],
  changePassword: [self, { currentPassword: password, password: newPassword }],
  signOutDevices: [ownerQuietly, { id: the.device }],
  sendPhoneCode: [self, { phone: the.phone }],
  verifyPhone: [self, { code: the.phoneCode }],
  listTokens: [members],
  createToken: [self, { name: '스크립트' }],
  revokeToken: [owner, { id: the.apiToken }],
  allowList: [admins],
  changeAllowList: [admins, { add: the.email }],
};

export const verification: Rights<'verification'> = {
  status: [members],
  begin: [self],
  finish: [owner, { id: the.identityCheck, birthDate: '1990-01-01', phone: the.phone }],
};

export const profiles: Rights<'profiles'> = {
  mine: [members],
  update: [
    self,
    { displayName: () => newAccount().displayName, statusMessage: '쓰는 중', bio: '밤에 씁니다.' },
  ],
  setPhoto: [self, { from: 'file', photo: { name: 'me.png', content: png } }],
};

export const privacy: Rights<'privacy'> = {
  export: [self],
  storage: [members],
  stakes: [members],
  deleteAccount: [self, { username: the.username, currentPassword: password }],
};

export const notifications: Rights<'notifications'> = {
  list: [members],
  markRead: [ownerQuietly, { id: the.notification }],
  announcements: [admins],
  announce: [admins, the.notice],
  withdraw: [admins, { id: the.announcement }],
};

export const errorReports: Rights<'errorReports'> = {
  send: [members, { problem: '화면이 멈춰요' }],
  ask: [anySelf, { question: '환불하고 싶어요', email: 'guest@example.com' }],
  mine: [members, {}],
  list: [staff, {}],
  answer: [staff, { id: the.errorReport, answer: '고쳤어요' }],
};

export const authorRoom: Rights<'authorRoom'> = {
  read: [authors, {}],
  markSeen: [authors],
  post: [authors, { id: newId, message: '반갑습니다' }],
  remove: [ownerOrAdmin, { id: the.roomMessage }],
};

const subscription = {
  endpoint: 'https://fcm.googleapis.com/fcm/send/1',
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: 'A'.repeat(22),
  timeZone: 'Asia/Seoul',
};

export const push: Rights<'push'> = {
  settings: [members],
  setPreferences: [self, { topicsOff: ['work'], quietFrom: '22:00', quietUntil: '06:00' }],
  subscribe: [self, subscription],
  unsubscribe: [self],
};
