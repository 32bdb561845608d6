import { randomUUID } from 'node:crypto';
import { eq, inArray, or } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import {
  allowedEmails,
  apiTokens,
  identityChecks,
  mailLinks,
  passwords,
  phoneCodes,
  sessions,
  users,
  visits,
} from '#db/schema/accounts/accounts.ts';
import { pushPreferences, pushSubscriptions } from '#db/schema/accounts/push.ts';
import { connections, consents, policies } from '#db/schema/accounts/sign-up.ts';
import { follows, mutes } from '#db/schema/accounts/ties.ts';
import { erasedName } from '#domain/accounts/statuses.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { disconnect } from './connections.ts';
import { forgiveResets } from './new-password.ts';
import { endSessionsOf } from './sessions.ts';

export const personalData: PersonalData[] = [
  {
    async *export({ db, user }) {
      yield {
        path: 'account/profile.json',
        rows: eachRow(db, users, eq(users.id, user.id), {
          omit: ['displayNameKey', 'identityHash', 'joinedThrough'],
        }),
      };
      if (user.photoHash) yield { path: 'account/photo.webp', imageHash: user.photoHash };
      yield {
        path: 'account/devices.json',
        rows: eachRow(db, sessions, eq(sessions.userId, user.id), { omit: ['id'] }),
      };
      yield {
        path: 'account/api-tokens.json',
        rows: eachRow(db, apiTokens, eq(apiTokens.userId, user.id), { omit: ['hash'] }),
      };
      yield {
        path: 'account/push-devices.json',
        rows: eachRow(db, pushSubscriptions, eq(pushSubscriptions.userId, user.id), {
          omit: ['sessionId', 'auth'],
        }),
      };
      yield {
        path: 'account/push-preferences.json',
        rows: eachRow(db, pushPreferences, eq(pushPreferences.userId, user.id)),
      };
      yield {
        path: 'account/connections.json',
        rows: eachRow(db, connections, eq(connections.userId, user.id), { omit: ['token'] }),
      };
      const own = eq(consents.userId, user.id);
      yield { path: 'account/consents.json', rows: eachRow(db, consents, own) };
      const agreed = db.select({ version: consents.version }).from(consents).where(own);
      yield { path: 'account/policies.json', rows: eachRow(db, policies, inArray(policies.version, agreed)) };
      yield { path: 'account/following.json', rows: eachRow(db, follows, eq(follows.userId, user.id)) };
      yield { path: 'account/muted.json', rows: eachRow(db, mutes, eq(mutes.userId, user.id)) };
      yield { path: 'account/visits.json', rows: eachRow(db, visits, eq(visits.userId, user.id)) };
    },

    /** The row stays, blank, for the payment records to point at. */
    async erase(ctx) {
      const { db, user, outbox, tasks } = ctx;
      const [code] = await db.delete(phoneCodes).where(eq(phoneCodes.userId, user.id)).returning();
      for (const table of [passwords, apiTokens, mailLinks, visits, pushSubscriptions, pushPreferences])
        await db.delete(table).where(eq(table.userId, user.id));
      await db.delete(identityChecks).where(eq(identityChecks.userId, user.id));
      await db.delete(follows).where(or(eq(follows.userId, user.id), eq(follows.creatorId, user.id)));
      await db.delete(mutes).where(or(eq(mutes.userId, user.id), eq(mutes.mutedId, user.id)));
      await db.delete(consents).where(eq(consents.userId, user.id));
      await disconnect(ctx, user.id);
      await endSessionsOf(ctx, user.id);
      if (user.email) {
        await db.delete(allowedEmails).where(eq(allowedEmails.email, user.email));
        await forgiveResets(ctx, user.email);
      }

      const nobody = erasedName(randomUUID());
      await db
        .update(users)
        .set({
          status: 'deleted',
          email: `${nobody}@deleted.invalid`,
          username: nobody,
          displayName: '—',
          displayNameKey: nobody,
          birthDate: '1900-01-01',
          isAuthor: false,
          isEarlyAuthor: false,
          staffRole: null,
          planTier: 'free',
          emailVerifiedAt: null,
          phone: null,
          phoneVerifiedAt: null,
          identityVerifiedAt: null,
          identityMethod: null,
          identityHash: null,
          joinedThrough: null,
          consented: {},
          statusMessage: '',
          bio: '',
          photoHash: null,
          photoLenderId: null,
        })
        .where(eq(users.id, user.id));
      tasks.run('forget-outbox', async () => {
        for (const to of [user.email, user.phone, code?.phone]) if (to) await outbox.forget(to);
      });
    },
  },
];
