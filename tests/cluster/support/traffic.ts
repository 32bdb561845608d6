import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { PayCurrency } from '#domain/billing/pricing.ts';
import { seededRandom } from '#domain/random.ts';
import { seoyun } from '#tests/support/characters.ts';
import { createClient, failureOf, type Client } from '../../../client/index.ts';
import type { Cluster } from './cluster.ts';

/** What the site has said yes to. */
export interface Acknowledged {
  messages: Map<string, string>;
  /** The last text saved in each episode, and any sent after it whose answer was lost. */
  drafts: Map<string, string[]>;
  saves: number;
  episodes: { userId: string; episodeId: string }[];
  paidOrders: string[];
  generations: string[];
  tips: string[];
  passes: { userId: string; episodeId: string }[];
  /** Each branch, and the message that it must end with. */
  branches: Map<string, string>;
  imports: string[];
  /** Refusals that no fault explains. */
  surprises: string[];
}

export interface Person {
  id: string;
  token: string;
}

export const importedLines = 30;

const understandable = /^(wallet\.(inProgress|interrupted)|chat\.(replyPending|importRunning))$/;

/** People who go to whichever instance, and send a request again when its answer does not come. */
export function createTraffic({ webs, stripe, toss }: Cluster, seed: string) {
  const random = seededRandom(seed);
  const acknowledged: Acknowledged = {
    messages: new Map(),
    drafts: new Map(),
    saves: 0,
    episodes: [],
    paidOrders: [],
    generations: [],
    tips: [],
    passes: [],
    branches: new Map(),
    imports: [],
    surprises: [],
  };
  const loops: Promise<void>[] = [];
  let running = true;

  /** Undefined when it was refused, or when the person gave up without knowing. */
  async function insist<Answer>({ token }: Person, call: (client: Client) => Promise<Answer>) {
    for (let triesLeft = random.int(1, 6); triesLeft > 0; triesLeft--) {
      try {
        return await call(createClient({ url: random.pick(webs).url, token }));
      } catch (error) {
        const failure = failureOf(error);
        // A fault is a 503, or no answer at all.
        if (failure && failure.status !== 503) {
          if (!understandable.test(failure.code))
            acknowledged.surprises.push(`${failure.code} from ${String(call)}`);
          return undefined;
        }
        await delay(300);
      }
    }
    return undefined;
  }

  function repeat(pauseMs: number, step: (round: number) => Promise<unknown>) {
    loops.push(
      (async () => {
        for (let round = 0; running; round++) await step(round).then(() => delay(random.int(0, 2 * pauseMs)));
      })(),
    );
  }

  return {
    acknowledged,
    stop: () => ((running = false), Promise.all(loops)),

    chat: (person: Person, characterId = 'test') =>
      repeat(700, async (round) => {
        const turn = {
          characterId,
          id: randomUUID(),
          message: `${round}번째 이야기`,
          quote: 'cash:30',
        };
        if (await insist(person, (client) => client.chat.send.mutate(turn)))
          acknowledged.messages.set(turn.id, turn.message);
      }),

    branch: (person: Person) =>
      repeat(7000, async (round) => {
        const turn = {
          characterId: 'test',
          id: randomUUID(),
          message: `${round}번째 갈림길`,
          quote: 'cash:30',
        };
        if (!(await insist(person, (client) => client.chat.send.mutate(turn)))) return;
        await delay(3000);
        const cut = { messageId: turn.id, requestId: randomUUID() };
        const branch = await insist(person, (client) => client.chat.branch.mutate(cut));
        if (branch) acknowledged.branches.set(branch.chatId, turn.message);
      }),

    importChats: (person: Person) =>
      repeat(15_000, async () => {
        const lines = Array.from({ length: importedLines }, (_, at) =>
          JSON.stringify({ name: '하루', is_user: at % 2 === 0, mes: `${at}번째 옛이야기` }),
        );
        const file = { name: 'chat.jsonl', content: Buffer.from(lines.join('\n')).toString('base64') };
        const begun = await insist(person, (client) =>
          client.chat.import.mutate({ characterId: 'test', file }),
        );
        if (begun) acknowledged.imports.push(begun.importId);
      }),

    tip: (person: Person, novelId: string) =>
      repeat(1500, async () => {
        const tip = { requestId: randomUUID(), novelId, amount: random.int(100, 300) };
        const sent = await insist(person, (client) => client.tips.send.mutate(tip));
        if (sent) acknowledged.tips.push(sent.id);
      }),

    /** Each episode is of another novel, since a pass takes hours to come back. */
    usePasses: (person: Person, episodeIds: string[]) =>
      repeat(3000, async (round) => {
        const episodeId = episodeIds[round];
        if (episodeId && (await insist(person, (client) => client.sales.usePass.mutate({ episodeId }))))
          acknowledged.passes.push({ userId: person.id, episodeId });
      }),

    write(person: Person, id: string) {
      const writerId = randomUUID();
      let baseVersion = 1;
      acknowledged.drafts.set(id, ['']);
      repeat(400, async (sequence) => {
        const text = `${sequence}번째 퇴고.`;
        acknowledged.drafts.get(id)!.push(text);
        const save = { id, baseVersion, writer: { id: writerId, sequence }, title: '원고', text };
        const saved = await insist(person, (client) => client.studio.episodes.save.mutate(save));
        if (saved?.outcome === 'conflict') acknowledged.surprises.push('a conflict with oneself');
        if (!saved) return;
        acknowledged.saves++;
        baseVersion = saved.version;
        acknowledged.drafts.set(id, [text]);
      });
    },

    buyEpisodes: (person: Person, novelId: string, episodeIds: string[]) =>
      repeat(800, async (round) => {
        const episodeId = episodeIds[round];
        if (!episodeId) return;
        const order = { novelId, episodeIds: [episodeId], requestId: randomUUID(), quote: 'cash:100' };
        if (await insist(person, (client) => client.sales.buy.mutate(order)))
          acknowledged.episodes.push({ userId: person.id, episodeId });
      }),

    /** Won go to Toss, and dollars to Stripe. */
    buyCash: (person: Person, packageId: string, currency: PayCurrency) =>
      repeat(800, async () => {
        const checkout = { requestId: randomUUID(), packageId, currency };
        const orderId = (await insist(person, (client) => client.shop.checkout.mutate(checkout)))?.id;
        const form = orderId && (await insist(person, (client) => client.shop.prepare.mutate({ orderId })));
        if (!form || !form.clientSecret) return;
        const approval = currency === 'KRW' ? toss.authorise(form.clientSecret, 9900) : undefined;
        if (!approval) stripe.confirmPayment(form.clientSecret);
        // The provider's word and the browser's race, and either can be lost.
        const webhook = approval
          ? (url: string) => toss.notify(url, { orderId: approval.reference })
          : stripe.event('payment_intent.succeeded', stripe.intentFor(form.clientSecret));
        const [order] = await Promise.all([
          insist(person, (client) => client.shop.confirm.mutate({ orderId, approval })),
          webhook(random.pick(webs).url).catch(() => undefined),
        ]);
        if (order?.state === 'paid') acknowledged.paidOrders.push(orderId);
      }),

    createCharacters: (person: Person) =>
      repeat(1500, async () => {
        const creation = { ...seoyun, requestId: randomUUID(), quote: 'characterCreate:1' };
        const id = (await insist(person, (client) => client.characters.create.mutate(creation)))
          ?.generationId;
        if (!id) return;
        acknowledged.generations.push(id);
        await insist(person, (client) => client.generations.get.query({ id, waitSeconds: 10 }));
      }),
  };
}
