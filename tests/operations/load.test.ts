import { eq, sql } from 'drizzle-orm';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { prepared, type Slots } from '#db/prepared.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { lock } from '#db/sql.ts';
import { beforeCommit } from '#db/transactions.ts';
import { countNewChat, guideId } from '#server/features/characters/index.ts';
import { buildsBySection } from '#server/http/sections.ts';
import { createPacer, type Urgency } from '#server/platform/pacer.ts';
import { startSite } from '#tests/support/site.ts';

describe('a prepared query', () => {
  const nameOf = prepared((db, { id }: Slots<'id'>, isUpper: boolean) =>
    db
      .select({ name: isUpper ? sql<string>`upper(${users.displayName})` : users.displayName })
      .from(users)
      .where(eq(users.id, id)),
  );

  test('takes new values and shapes, and joins the transaction that it is run in', async () => {
    const site = await startSite();
    onTestFinished(() => site.stop());
    const { db } = site;
    const [one, other] = [
      await site.signUp({ displayName: 'one' }),
      await site.signUp({ displayName: 'other' }),
    ];
    const read = async (id: string, isUpper = false) => (await nameOf(db, { id }, isUpper))[0]?.name;
    expect([await read(one.id), await read(other.id), await read(one.id, true)]).toEqual([
      'one',
      'other',
      'ONE',
    ]);

    const undone = db.transaction(async () => {
      await db.update(users).set({ displayName: 'changed' }).where(eq(users.id, one.id));
      throw new Error(`saw ${await read(one.id)}`);
    });
    await expect(undone).rejects.toThrow('saw changed');
    expect(await read(one.id)).toBe('one');
  });
});

test("a shared count is its transaction's last write before a lock or the commit, and is undone with it", async () => {
  const site = await startSite();
  onTestFinished(() => site.stop());
  const { db, services } = site;
  const chats = async () =>
    (await db.select().from(characters).where(eq(characters.id, guideId)))[0]?.chatCount;
  const inside = await db.transaction(() => countNewChat(services, guideId).then(chats));
  expect([inside, await chats()]).toEqual([0, 1]);

  const undone = db.transaction(async () => {
    await countNewChat(services, guideId);
    await beforeCommit(() => Promise.reject(new Error('refused')));
  });
  await expect(undone).rejects.toThrow('refused');
  expect(await chats()).toBe(1);

  const onceLocked = await db.transaction(async () => {
    await countNewChat(services, guideId);
    await lock(db, 'model-caps');
    return chats();
  });
  expect(onceLocked).toBe(2);
});

describe('the pacer', () => {
  afterEach(() => void vi.useRealTimers());

  function pacerAt(busy: number) {
    vi.useFakeTimers();
    const gauge = { busy };
    const pace = createPacer(() => gauge.busy);
    const started: string[] = [];
    const ask = (urgency: Urgency, name: string) => void pace(urgency).then(() => started.push(name));
    return { gauge, started, ask };
  }

  test('holds nothing back in an idle process', async () => {
    const { started, ask } = pacerAt(0);
    ask('foreground', 'turn');
    await Promise.resolve();
    expect(started).toEqual(['turn']);
  });

  test('queues work in a busy process, and lets what somebody waits for go first', async () => {
    const { gauge, started, ask } = pacerAt(1);
    ask('background', 'memory');
    ask('foreground', 'first');
    ask('foreground', 'second');
    await vi.advanceTimersByTimeAsync(30);
    expect(started).toEqual([]);
    gauge.busy = 0;
    await vi.advanceTimersByTimeAsync(100);
    expect(started).toEqual(['first', 'second', 'memory']);
  });

  test('starves nothing in a process that stays busy', async () => {
    const { started, ask } = pacerAt(1);
    ask('background', 'memory');
    ask('foreground', 'turn');
    await vi.advanceTimersByTimeAsync(1000);
    expect(started).toEqual(['turn', 'memory']);
  });
});

test("a section's build keeps its own routes and those that match anywhere", () => {
  const routes = {
    root: { path: '' },
    missing: { parentId: 'root', path: '*' },
    layout: { parentId: 'root' },
    novels: { parentId: 'layout', path: 'novels/:id' },
    episode: { parentId: 'novels', path: 'chat' },
    chat: { parentId: 'root', path: 'chat/:id' },
  };
  const builds = buildsBySection({ routes, assets: { routes } } as never);
  const idsOf = (section: string) => Object.keys(builds.get(section)!.routes);
  expect(idsOf('novels')).toEqual(['root', 'missing', 'layout', 'novels', 'episode']);
  expect(idsOf('chat')).toEqual(['root', 'missing', 'layout', 'chat']);
});
