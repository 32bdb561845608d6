// FAULTS sets how many faults are made, and FAULT_SEED which. The timing of the traffic between them is not repeatable.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { plans } from '#db/schema/billing/plans.ts';
import { documentText } from '#domain/novels/document.ts';
import { seededRandom } from '#domain/random.ts';
import { parseConfig } from '#server/platform/config.ts';
import { createFileStore } from '#server/providers/files/index.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { administer } from '#tests/support/database.ts';
import { createNovel, createSerial, publishEpisodes, signUpAuthor } from '#tests/support/novels.ts';
import { runCommand } from '#tests/support/process.ts';
import { giveBoughtCash, signUpBuyer } from '#tests/support/settlements.ts';
import { packageId } from '#tests/support/shop.ts';
import { startSite, type Member } from '#tests/support/site.ts';
import { startCluster, type Cluster } from './support/cluster.ts';
import { createTraffic, importedLines } from './support/traffic.ts';

const faultCount = Number(process.env.FAULTS ?? 18);
const seed = process.env.FAULT_SEED ?? 'inyeon';
const random = seededRandom(seed);
let cluster: Cluster;

beforeAll(async () => {
  const deadlines = { MODEL_IDLE_SECONDS: '2', S3_TIMEOUT_SECONDS: '2', STOP_GRACE_SECONDS: '1' };
  cluster = await startCluster({ ...deadlines, USER_DAILY_CAP_USD: '1000' });
  cluster.model.always({ kind: 'text', tokenDelayMs: 100, only: 'text' });
});
afterAll(() => cluster?.stop());

const rows = async (query: string) => [...(await administer(query, cluster.env.DATABASE_URL))];
const aWhile = () => delay(random.int(1500, 3500));

function everyFault() {
  const { instances, postgres, links } = cluster;
  const ending = (index: number, signal: NodeJS.Signals) => ({
    name: `${signal} to process ${index}`,
    async make() {
      // A process that had already ended by itself would have an exit code here.
      expect((await instances[index]!.kill(signal))?.code).toBe(signal === 'SIGKILL' ? null : 0);
      await instances[index]!.start();
    },
  });
  return [
    ...instances.map((_, index) => ending(index, 'SIGKILL')),
    ending(1, 'SIGTERM'),
    ...(['fast', 'immediate'] as const).map((mode) => ({
      name: `PostgreSQL, ${mode} restart`,
      make: () => postgres.stop(mode).then(aWhile).then(postgres.start),
    })),
    ...Object.entries(links).flatMap(([service, link]) =>
      (['fail', 'hang', 'cut'] as const).map((trouble) => ({
        name: `${service}: ${trouble}`,
        async make() {
          const before = link.harmed();
          link.misbehave(trouble);
          await expect
            .poll(link.harmed, { timeout: 60_000, message: `a request to ${service}` })
            .toBeGreaterThan(before);
          await aWhile().then(link.recover);
        },
      })),
    ),
  ];
}

async function startTraffic() {
  const storage = {
    env: { DATABASE_URL: '', ...cluster.env, DATA_DIR: cluster.newFolder() },
    remove: async () => {},
  };
  const site = await startSite({ on: storage });
  const traffic = createTraffic(cluster, seed);
  const begin: (() => void)[] = [];
  async function person(member: Member) {
    await member.give('cash', 1_000_000);
    await member.give('characterCreate', 10_000);
    return { id: member.id, token: (await member.api.accounts.createToken({ name: 'faults' })).token };
  }

  await site.db.update(plans).set({ freeTurns: 0, activeCharacters: null });
  const serial = await createSerial(
    site,
    Array.from({ length: 20 * faultCount }, () => ({ price: 100 })),
  );
  for (let count = 0; count < 3; count++) {
    const member = await signUpAuthor(site);
    const [someone, offer] = [await person(member), await packageId(member)];
    const draft = await member.api.studio.episodes.create({ novelId: await createNovel(site, member) });
    const talker = await person(await site.signUp());
    begin.push(() => {
      traffic.chat(someone);
      traffic.chat(talker);
      traffic.write(someone, draft.id);
      traffic.buyEpisodes(someone, serial.novelId, serial.episodeIds);
      traffic.buyCash(someone, offer, 'USD');
      traffic.buyCash(talker, offer, 'KRW');
      if (count === 0) traffic.createCharacters(talker);
    });
  }
  // A turn that the sign-up reward pays for earns no royalty.
  const [patron, creator] = [await signUpBuyer(site), await site.signUp()];
  const characterId = (await addCharacters(site, creator, [{ isPublic: true }]))[0]!;
  await patron.api.chat.start({ characterId, requestId: randomUUID() });
  await giveBoughtCash(site, patron);
  const lent: string[] = [];
  for (let count = 0; count < 2 * faultCount; count++) {
    const novelId = await createNovel(site, serial.author, { passWaitHours: 24, passExcluded: 0 });
    lent.push(...(await publishEpisodes(site, novelId, [{ price: 100 }])));
  }
  const fan = { id: patron.id, token: (await patron.api.accounts.createToken({ name: 'faults' })).token };
  const [brancher, importer] = [await person(await site.signUp()), await person(await site.signUp())];
  begin.push(() => {
    traffic.chat(fan, characterId);
    traffic.tip(fan, serial.novelId);
    traffic.usePasses(fan, lent);
    traffic.branch(brancher);
    traffic.importChats(importer);
  });
  await site.stop();
  for (const one of begin) one();
  return traffic;
}

test(
  `after ${faultCount} faults nothing acknowledged is lost, nobody paid amiss, and nothing is stuck`,
  { timeout: 300_000 + 30_000 * faultCount },
  async () => {
    const { acknowledged, stop } = await startTraffic();
    const kinds = everyFault();
    // Every kind comes once before any comes again.
    const faults = Array.from({ length: Math.ceil(faultCount / kinds.length) }, () =>
      random.sample(kinds, kinds.length),
    );
    try {
      for (const { name, make } of faults.flat().slice(0, faultCount)) {
        await delay(random.int(1000, 2500));
        console.log(name);
        await make();
      }
    } finally {
      await stop();
    }

    // An attempt at Toss that a fault cut short can still be sent again, so its charges are read afresh.
    const charged = () => ({
      stripe: [...cluster.stripe.intents.values()].flatMap(({ status, metadata }) =>
        status === 'succeeded' ? [metadata.orderId] : [],
      ),
      toss: [...cluster.toss.payments.values()].flatMap(({ approvedAt, orderId }) =>
        approvedAt ? [orderId.slice(0, 36)] : [],
      ),
    });
    const paidOrders = async () =>
      (await rows(`select id from orders where state = 'paid'`)).map(({ id }) => id).sort();
    const unsettled = async () => ({
      holds: await rows(`select entry_point, owner from holds where state = 'held'`),
      replies: await rows(`select id from messages where status = 'pending'`),
      jobs: await rows(`select data ->> 'name' as name, state from pgboss.job where state < 'completed'`),
      attempts: await rows(`select id from toss_payments where payment -> 'current' <> 'null'`),
      unheard: Object.values(charged()).flat().length - (await paidOrders()).length,
    });
    await expect.poll(unsettled, { timeout: 120_000, interval: 1000 }).toEqual({
      holds: [],
      replies: [],
      jobs: [],
      attempts: [],
      unheard: 0,
    });
    // One order for each charge that a provider made, and no other.
    expect(await paidOrders()).toEqual(Object.values(charged()).flat().sort());

    expect(acknowledged.surprises).toEqual([]);
    expect(await paidOrders()).toEqual(expect.arrayContaining(acknowledged.paidOrders));
    const messages = new Map((await rows('select id, text from messages')).map(({ id, text }) => [id, text]));
    expect([...acknowledged.messages].filter(([id, text]) => messages.get(id) !== text)).toEqual([]);
    for (const [id, texts] of acknowledged.drafts) {
      const [draft] = await rows(`select document from episode_drafts where episode_id = '${id}'`);
      expect(texts).toContain(documentText(draft!.document));
    }
    const purchases = await rows('select user_id as "userId", episode_id as "episodeId" from purchases');
    expect(purchases).toEqual(expect.arrayContaining(acknowledged.episodes));
    const generations = (await rows('select id from generations')).map(({ id }) => id);
    expect(generations).toEqual(expect.arrayContaining(acknowledged.generations));
    const tips = (await rows('select id from tips')).map(({ id }) => id);
    expect(tips).toEqual(expect.arrayContaining(acknowledged.tips));
    const passes = await rows('select user_id as "userId", episode_id as "episodeId" from used_passes');
    expect(passes).toEqual(expect.arrayContaining(acknowledged.passes));
    expect(new Set(passes.map(({ episodeId }) => episodeId)).size).toBe(passes.length);
    const ends =
      await rows(`select distinct on (conversation_id) conversation_id as id, seq, text from messages
      order by conversation_id, seq desc`);
    const endOf = (chatId: string) => ends.find(({ id }) => id === chatId);
    for (const [chatId, text] of acknowledged.branches) expect(endOf(chatId)).toMatchObject({ text });
    // An import arrives whole, or says that it failed and leaves nothing.
    const imports = await rows('select id, status from chat_imports');
    expect(imports.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged.imports));
    for (const { id, status } of imports)
      expect([status, endOf(id)?.seq]).toEqual(
        status === 'done' ? ['done', importedLines] : ['failed', undefined],
      );

    // The one public character was set up for the royalties, and nobody paid for it.
    const [counts] = await rows(`select
    (select count(*) from holds where state = 'captured' and entry_point = 'chat-turn')::int as "turnsPaid",
    (select count(*) from messages where status = 'done' and hold_id is not null)::int as replies,
    (select count(*) from holds where state = 'captured' and entry_point = 'character-create-normal')::int as "charactersPaid",
    (select count(*) from characters where owner_id is not null and not is_public)::int as characters,
    (select count(*) from holds where state = 'captured' and entry_point = 'tip')::int as "tipsPaid",
    (select count(*) from royalty_turns)::int as royalties,
    (select count(*) from holds where state = 'released')::int as refunds`);
    expect(counts).toMatchObject({
      turnsPaid: counts!.replies,
      charactersPaid: counts!.characters,
      tipsPaid: tips.length,
    });
    const amiss = await rows(`select holds.id from holds
      left join messages on hold_id = holds.id and status = 'done'
      left join characters on characters.id::text = receipt ->> 'id'
      where entry_point in ('chat-turn', 'character-create-normal')
      group by holds.id having count(coalesce(messages.id, characters.id)) <> (state = 'captured')::int`);
    expect(amiss).toEqual([]);
    const files = await createFileStore(parseConfig(cluster.env).files);
    for (const { hash, owed } of await rows(
      'select portrait_hash as hash, is_owed_portrait as owed from characters where owner_id is null or not is_public',
    ))
      expect(owed || (await files.get(`images/${hash.slice(0, 2)}/${hash}/original.webp`))).toBeTruthy();
    expect(await runCommand(['audit'], cluster.env)).toMatchObject({ code: 0 });
    for (const { url } of cluster.instances) expect((await fetch(`${url}/healthz`)).status).toBe(200);

    const done = {
      ...counts,
      messages: acknowledged.messages.size,
      passes: passes.length,
      branches: acknowledged.branches.size,
      imports: imports.filter(({ status }) => status === 'done').length,
      saves: acknowledged.saves,
      episodes: acknowledged.episodes.length,
      stripeOrders: charged().stripe.length,
      tossOrders: charged().toss.length,
    };
    console.log(done);
    expect(
      await rows(`select data ->> 'name' as name, output from pgboss.job where state = 'failed'`),
    ).toEqual([]);
    expect(Math.min(...Object.values(done))).toBeGreaterThan(0);
  },
);
