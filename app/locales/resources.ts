import type accounts from './ko/accounts.json';
import type admin from './ko/admin.json';
import type aiEpisodes from './ko/aiEpisodes.json';
import type aiProjects from './ko/aiProjects.json';
import type audience from './ko/audience.json';
import type authorRoom from './ko/authorRoom.json';
import type bible from './ko/bible.json';
import type billingAdmin from './ko/billingAdmin.json';
import type cards from './ko/cards.json';
import type cast from './ko/cast.json';
import type characters from './ko/characters.json';
import type charts from './ko/charts.json';
import type chat from './ko/chat.json';
import type comments from './ko/comments.json';
import type common from './ko/common.json';
import type creation from './ko/creation.json';
import type deck from './ko/deck.json';
import type discovery from './ko/discovery.json';
import type editor from './ko/editor.json';
import type enhancements from './ko/enhancements.json';
import type errorReports from './ko/errorReports.json';
import type files from './ko/files.json';
import type groups from './ko/groups.json';
import type home from './ko/home.json';
import type illustrations from './ko/illustrations.json';
import type launch from './ko/launch.json';
import type memory from './ko/memory.json';
import type meters from './ko/meters.json';
import type moderation from './ko/moderation.json';
import type notices from './ko/notices.json';
import type notifications from './ko/notifications.json';
import type novels from './ko/novels.json';
import type partner from './ko/partner.json';
import type personalities from './ko/personalities.json';
import type plays from './ko/plays.json';
import type portraits from './ko/portraits.json';
import type privacy from './ko/privacy.json';
import type profile from './ko/profile.json';
import type profiles from './ko/profiles.json';
import type reading from './ko/reading.json';
import type rewards from './ko/rewards.json';
import type safety from './ko/safety.json';
import type sales from './ko/sales.json';
import type server from './ko/server.json';
import type settlements from './ko/settlements.json';
import type shop from './ko/shop.json';
import type statistics from './ko/statistics.json';
import type studio from './ko/studio.json';
import type styles from './ko/styles.json';
import type subscriptions from './ko/subscriptions.json';
import type tarot from './ko/tarot.json';
import type terms from './ko/terms.json';
import type tips from './ko/tips.json';
import type vault from './ko/vault.json';
import type verification from './ko/verification.json';
import type wallet from './ko/wallet.json';
import type workshop from './ko/workshop.json';

/** Korean is the source of the keys. A test holds the other languages to it. */
export interface Resources {
  accounts: typeof accounts;
  admin: typeof admin;
  aiEpisodes: typeof aiEpisodes;
  aiProjects: typeof aiProjects;
  audience: typeof audience;
  authorRoom: typeof authorRoom;
  bible: typeof bible;
  billingAdmin: typeof billingAdmin;
  cards: typeof cards;
  cast: typeof cast;
  characters: typeof characters;
  charts: typeof charts;
  chat: typeof chat;
  comments: typeof comments;
  common: typeof common;
  creation: typeof creation;
  deck: typeof deck;
  discovery: typeof discovery;
  editor: typeof editor;
  enhancements: typeof enhancements;
  errorReports: typeof errorReports;
  files: typeof files;
  groups: typeof groups;
  home: typeof home;
  illustrations: typeof illustrations;
  launch: typeof launch;
  memory: typeof memory;
  meters: typeof meters;
  moderation: typeof moderation;
  notices: typeof notices;
  notifications: typeof notifications;
  novels: typeof novels;
  personalities: typeof personalities;
  partner: typeof partner;
  plays: typeof plays;
  portraits: typeof portraits;
  privacy: typeof privacy;
  profile: typeof profile;
  profiles: typeof profiles;
  reading: typeof reading;
  rewards: typeof rewards;
  safety: typeof safety;
  sales: typeof sales;
  server: typeof server;
  settlements: typeof settlements;
  shop: typeof shop;
  statistics: typeof statistics;
  studio: typeof studio;
  styles: typeof styles;
  subscriptions: typeof subscriptions;
  tarot: typeof tarot;
  terms: typeof terms;
  tips: typeof tips;
  vault: typeof vault;
  verification: typeof verification;
  wallet: typeof wallet;
  workshop: typeof workshop;
}

export type Namespace = keyof Resources;

type Paths<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? Key extends `${infer Stem}_${string}`
      ? Stem | Key
      : Key
    : `${Key}.${Paths<Texts[Key]>}`;
}[keyof Texts & string];

/** The dotted keys of a namespace. One with a plural or a context is also known by its stem. */
export type KeyIn<Name extends Namespace> = { [Each in Namespace]: Paths<Resources[Each]> }[Name];

/** `namespace:dotted.key`. */
export type TextKey<Name extends Namespace = Namespace> = {
  [Each in Namespace]: `${Each}:${KeyIn<Each>}`;
}[Name];
