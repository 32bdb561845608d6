import type { Connection, Db } from '#db/connection.ts';
import type { users } from '#db/schema/accounts/accounts.ts';
import type { IdentityProviderName } from '#domain/accounts/sign-up.ts';
import type { Locale } from '#domain/locale.ts';
import type { Theme } from '#domain/theme.ts';
import type { FileStore } from '#server/providers/files/types.ts';
import type { IdentityProvider } from '#server/providers/identity/types.ts';
import type { ImageProvider } from '#server/providers/image/types.ts';
import type { Messaging } from '#server/providers/messaging/index.ts';
import type { Models } from '#server/providers/model/index.ts';
import type { PaymentProvider } from '#server/providers/payment/types.ts';
import type { VerificationProvider } from '#server/providers/verification/types.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Events } from './events.ts';
import type { PersonalData, UndoKind } from './feature.ts';
import type { Keys } from './keys.ts';
import type { Log } from './log.ts';
import type { Pacer } from './pacer.ts';
import type { Queue } from './queue.ts';
import type { Lanes } from './shares.ts';
import type { Tasks } from './tasks.ts';
import type { TextStreams } from './text-streams.ts';
import type { Listener } from './topics.ts';
import type { Upload } from './upload.ts';
import type { Workers } from './workers.ts';

export type User = typeof users.$inferSelect;

/** Built once for the process. */
export interface Services extends Messaging, Models {
  config: Config;
  /** Names this process among others on the same database. */
  instance: string;
  /** Where links in mail lead: PUBLIC_URL, or else where the server listens. Never a request's Host header. */
  address: { origin: string };
  keys: Keys;
  connection: Connection;
  db: Db;
  clock: Clock;
  log: Log;
  events: Events;
  listeners: Listener[];
  undoKinds: UndoKind[];
  /** Of every feature, in their listed order. */
  personalData: PersonalData[];
  queue: Queue;
  tasks: Tasks;
  pace: Pacer;
  workers: Workers;
  longReads: Lanes;
  /** Pictures are coded on the few threads that also read files and check passwords. */
  pictureWork: Lanes;
  streams: TextStreams;
  images: ImageProvider;
  /** Null when only admins can check who a member is. */
  verification: VerificationProvider | null;
  files: FileStore;
  /** Every configured provider, each with its `isTest`. None closes the shop. */
  payments: PaymentProvider[];
  /** Those that are set up. */
  signInProviders: Partial<Record<IdentityProviderName, IdentityProvider>>;
}

export interface RequestInfo {
  /** An IPv4 address, or the network of an IPv6 one. */
  ip: string;
  /** The API token, when a script is calling. */
  bearer: string | undefined;
  acceptLanguage: string | undefined;
  userAgent?: string;
  /** It shows signs of having come through a proxy or a tunnel. */
  proxied?: boolean;
  /** Sec-Fetch-Site, which browsers send and scripts do not. */
  fetchSite?: string;
  /** Fires when whoever asked has left before the answer. */
  signal?: AbortSignal;
  cookie(name: string): string | undefined;
  /** Every cookie is HttpOnly and SameSite=Lax. A `maxAgeMs` of 0 removes it. */
  setCookie(name: string, value: string, maxAgeMs: number): void;
}

export interface ViewerContext extends Services {
  user: User | null;
  locale: Locale;
  /** Stands for one GET of a page, in which an answer may be used again. */
  pageLoad?: object;
}

/** Work done for a user, in a request or in a job. */
export interface UserContext extends ViewerContext {
  user: User;
}

export interface RequestContext extends ViewerContext {
  request: RequestInfo;
  theme: Theme;
  /** Files that came as parts of the request, by the name of their input. */
  uploads?: Record<string, Upload>;
}

export interface UserRequestContext extends RequestContext {
  user: User;
}
