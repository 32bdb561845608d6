import { sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { queryRows } from '#db/sql.ts';
import { guideId } from '#server/features/characters/character.ts';
import { say } from '#tests/support/chat.ts';
import { createSerial } from '#tests/support/novels.ts';
import { downloadData, leave } from '#tests/support/privacy.ts';
import { startSite, type Site } from '#tests/support/site.ts';

// A table that leads to `users`, by any chain of references, is exported and erased, or is listed here with a reason.

const notExported: Record<string, string> = {
  passwords: 'secret',
  mail_links: 'secret',
  phone_codes: 'secret',
  identity_checks: 'holds nothing about the person, and is gone within a day',
  admin_log: 'the record of what staff did to others',
  erasures: 'exists only after deletion',
  undos: 'deleted by the member, and gone within minutes',
  waivers: 'exists only after deletion',
  character_proposals: 'waits for a choice',
  manuscript_imports: 'waits for a choice',
  character_translations: 'derived from the sheet',
  episode_images: 'derived from the text',
  bible_episodes: 'derived from the text',
  bible_passages: 'derived from the text',
  episode_views: 'other people, by keyed hash',
  royalty_turns: "other people's turns, summed in the settlements",
  meter_changes: 'summed in the chat',
  free_calls: 'a counter',
  model_reservations: 'a counter',
  image_compensations: 'a counter',
  room_readers: 'a counter',
  daily_views: 'a counter',
  episode_pairs: 'a counter',
};

const kept: Record<string, string> = {
  journal: 'payment record',
  lots: 'payment record',
  entries: 'payment record',
  purchases: 'payment record',
  royalty_turns: 'payment record',
  settlements: 'payment record',
  used_passes: 'payment record',
  statements: 'payment record',
  waivers: 'payment record',
  user_coupons: 'payment record',
  model_calls: 'what the site spent',
  episode_views: 'a keyed hash of an id',
  daily_views: 'a counter',
  episode_pairs: 'a counter',
  erasures: 'goes when the erasure is finished',
};

let site: Site;
let references: { child: string; parent: string; cascades: boolean }[];
beforeAll(async () => {
  site = await startSite();
  references = await queryRows(
    site.db,
    sql`select conrelid::regclass::text as child, confrelid::regclass::text as parent, confdeltype = 'c' as cascades
      from pg_constraint where contype = 'f'`,
  );
});
afterAll(() => site.stop());

function reachedFrom(tables: string[], links = references) {
  const reached = new Set(tables);
  for (const table of reached)
    for (const { child, parent } of links) if (parent === table) reached.add(child);
  return [...reached];
}

async function statementsOf(work: () => Promise<unknown>) {
  await site.idle();
  const spy = vi.spyOn(PgDialect.prototype, 'sqlToQuery');
  await work();
  const statements = spy.mock.results.map(({ value }) => value.sql).join('\n');
  spy.mockRestore();
  return (verb: RegExp) =>
    [...statements.matchAll(new RegExp(`${verb.source} "?(\\w+)`, 'g'))].map(([, table]) => table!);
}

test('every table that refers to a member is exported and erased, or says why not', async () => {
  const { author, novelId, episodeIds } = await createSerial(site);
  const other = await createSerial(site);
  await say(author, guideId, '안녕');
  await author.api.comments.post({ novelId, content: '댓글' });
  await author.api.reading.setFavorite({ novelId, favorite: true });
  await author.api.reading.like({ episodeId: episodeIds[0]!, liked: true });
  await author.api.reading.rate({ episodeId: other.episodeIds[0]!, rating: 4 });
  const personal = reachedFrom(['users']);
  expect(personal).toEqual(expect.arrayContaining([...Object.keys(notExported), ...Object.keys(kept)]));

  const read = (await statementsOf(() => downloadData(author)))(/(?:from|join)/);
  expect
    .soft(
      personal.filter((table) => !read.includes(table) && !(table in notExported)),
      'not exported',
    )
    .toEqual([]);

  const touched = await statementsOf(() => leave(author));
  const deleted = reachedFrom(
    touched(/delete from/),
    references.filter(({ cascades }) => cascades),
  );
  const erased = [...deleted, ...touched(/update/)];
  expect(
    personal.filter((table) => !erased.includes(table) && !(table in kept)),
    'not erased',
  ).toEqual([]);
});
