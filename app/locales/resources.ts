import type accounts from './ko/accounts.json';
import type characters from './ko/characters.json';
import type chat from './ko/chat.json';
import type common from './ko/common.json';
import type server from './ko/server.json';
import type files from './ko/files.json';
import type home from './ko/home.json';
import type personalities from './ko/personalities.json';
import type safety from './ko/safety.json';
import type terms from './ko/terms.json';
import type wallet from './ko/wallet.json';

/** Korean is the source of the keys. A test holds the other languages to it. */
export interface Resources {
  accounts: typeof accounts;
  characters: typeof characters;
  chat: typeof chat;
  common: typeof common;
  server: typeof server;
  files: typeof files;
  home: typeof home;
  personalities: typeof personalities;
  safety: typeof safety;
  terms: typeof terms;
  wallet: typeof wallet;
}

export type Namespace = keyof Resources;

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Resources;
  }
}
