import { like, sql } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { seededRandom } from '#domain/random.ts';
import { rankWorks } from '#server/features/community/index.ts';
import type { Services } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/errors.ts';
import type { Progress } from '../progress.ts';
import { sowCharacters } from './characters.ts';
import { sowChats } from './chats.ts';
import { sowNovels } from './novels.ts';
import { sowReaders } from './readers.ts';
import type { Sizes, Sowing } from './sowing.ts';
import { seededDomain, sowUsers } from './users.ts';

export interface SeedOptions {
  scale: number;
  /** Goes ahead although real people have joined. */
  force?: boolean;
}

function sizesAt(scale: number): Sizes {
  const novels = Math.round(1000 * scale);
  return { users: 10 * novels, characters: 10 * novels, novels, messages: 100 * novels };
}

/** Invented members and their content, all or nothing. */
export async function seedSite(
  services: Services,
  { scale, force }: SeedOptions,
  progress: Progress,
): Promise<Sizes> {
  const { db, clock } = services;
  if ((await db.$count(users, like(users.email, `%@${seededDomain}`))) > 0)
    throw new OperatorError('This database has been seeded already.');
  if (!force && (await db.$count(users)) > 0)
    throw new OperatorError('This site has members, and seeding cannot be undone. To go ahead, add --force.');

  const sowing: Sowing = {
    ...services,
    progress,
    sizes: sizesAt(scale),
    random: seededRandom('seed'),
    now: sql`${clock.now().toISOString()}::timestamptz`,
  };
  await db.transaction(async () => {
    await db.execute(sql`select setseed(0.5)`);
    for (const sow of [sowUsers, sowCharacters, sowNovels, sowReaders, sowChats]) await sow(sowing);
  });
  await db.execute(sql`vacuum analyze`);
  await rankWorks.run(services);
  return sowing.sizes;
}
