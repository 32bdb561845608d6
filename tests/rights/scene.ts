import { randomUUID } from 'node:crypto';
import type { IdentityProvider } from '#server/providers/identity/types.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

/** The owner is an author, and what a row names is theirs. The others have nothing to do with it. */
export const callers = ['guest', 'stranger', 'author', 'moderator', 'owner', 'admin'] as const;
export type Caller = (typeof callers)[number];
export type Browser = Pick<Member, 'api' | 'cookieHeader'>;

const standings = {
  guest: {},
  stranger: {},
  author: { isAuthor: true },
  moderator: { staffRole: 'moderator' },
  owner: { isAuthor: true },
  admin: { staffRole: 'admin' },
} as const;

/** Written into what only its owner and admins may read, and into what only its owner may. */
export const marks = { private: '비공개표식', intimate: '나만의표식' };

/** An owner, and the things that have been made for them so far. */
export interface Scene {
  site: Site;
  owner: Member;
  /** The owner's, unless the scene is a guest's. */
  browser: Browser;
  api: Member['api'];
  admin: Member;
  /** Someone else's character, which stands in for the owner's own. */
  borrowed?: string;
}

export type Thing<Value> = (scene: Scene) => Value | Promise<Value>;

/** Made when it is first named, once for each scene. */
export function thing<Value>(make: (scene: Scene) => Promise<Value>) {
  const made = new WeakMap<Scene, Promise<Value>>();
  return (scene: Scene) => {
    if (!made.has(scene))
      made.set(
        scene,
        make(scene).then((value) => scene.site.idle().then(() => value)),
      );
    return made.get(scene)!;
  };
}

export const newId = (): string => randomUUID();

/** Replaces each thing in a value by what it stands for. */
export async function resolve(scene: Scene, value: unknown): Promise<unknown> {
  if (typeof value === 'function') return value(scene);
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value;
  const entries: [string, unknown][] = [];
  for (const [key, part] of Object.entries(value)) entries.push([key, await resolve(scene, part)]);
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** Vouches for a newcomer each time. */
const google: IdentityProvider = {
  begin: async () => ({ url: 'http://127.0.0.1/', attempt: { state: 's', nonce: 'n', verifier: 'v' } }),
  finish: async () => ({
    subject: newId(),
    email: `${newId()}@example.com`,
    emailVerified: true,
    name: '새벽',
  }),
};

export async function startStage({ http = false } = {}) {
  const site = await startSite({ http, startAt: '2031-01-10T09:00:00+09:00' });
  Object.assign(site.services, { signInProviders: { google } });
  // Upkeep that ran during a refused call would look like that call's doing.
  site.services.stopSchedules();

  async function join(caller: Caller) {
    const member = await site.signUp(standings[caller]);
    await member.give('cash', 100_000);
    return member;
  }
  const others = {
    guest: site.visitor(),
    stranger: await join('stranger'),
    author: await join('author'),
    moderator: await join('moderator'),
    admin: await join('admin'),
  };

  return {
    site,
    async newScene(ownedBy: Caller = 'owner'): Promise<Scene> {
      const owner = await join(ownedBy);
      const browser = ownedBy === 'guest' ? site.visitor() : owner;
      return { site, owner, browser, api: owner.api, admin: others.admin };
    },
    browserOf: (caller: Caller, scene: Scene): Browser => (caller === 'owner' ? scene.owner : others[caller]),
  };
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
