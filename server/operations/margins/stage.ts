// A scratch site whose providers answer with filler, and count what they were sent.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { users } from '#db/schema/accounts/accounts.ts';
import { plans } from '#db/schema/billing/plans.ts';
import { modelTiers } from '#db/schema/billing/tiers.ts';
import { holds, prices } from '#db/schema/billing/wallet.ts';
import { only, total } from '#db/sql.ts';
import { seededRandom } from '#domain/random.ts';
import { createRequestContext } from '#server/features/accounts/index.ts';
import { grant } from '#server/features/billing/index.ts';
import type { InputSize, Tally } from '#server/features/site/index.ts';
import { parseConfig } from '#server/platform/config.ts';
import type { RequestInfo, Services } from '#server/platform/context.ts';
import { estimateImageCost, imageUsage } from '#server/providers/image/usage.ts';
import { appRouter, type Api } from '#server/router.ts';
import { startServices } from '#server/services.ts';
import { Recorder } from './recorder.ts';

export interface Stage extends Services {
  /** Of one member, who can pay for anything and is never asked to confirm. */
  api: Api;
  userId: string;
  /** The value for the size of input that is being measured. */
  either<Value>(typical: Value, largest: Value): Value;
  /** Korean filler of that many characters. */
  text(length: number): string;
  picture: Buffer;
  recorder: Recorder;
  /** What `work` has the providers do, with the jobs that follow it, and how many times a price it takes. */
  measure(work: () => Promise<unknown>): Promise<Tally>;
}

const words =
  `바다 골목 우산 편지 기차 도서관 시장 언덕 등대 계단 창문 지붕 정원 다리 항구 마을 숲길 구름 안개 노을 새벽 저녁 겨울 여름 열쇠 지도 시계
  가방 모자 장갑 연필 공책 찻잔 접시 화분 의자 책상 거울 상자 종이 걸었다 보았다 찾았다 열었다 닫았다 웃었다 물었다 적었다 들었다 놓았다
  조용히 천천히 오래 멀리 다시 문득 함께 낡은 푸른 작은`.split(/\s+/);

/** The largest inputs have no spaces, as Japanese and Chinese have none, and so more tokens to a character. */
function fillerOf(size: InputSize): Stage['text'] {
  const random = seededRandom(size);
  return (length) => {
    let text = '';
    for (let sentence = 1; text.length < length; sentence++)
      text += `${random.sample(words, 8).join(size === 'typical' ? ' ' : '')}.${sentence % 4 === 0 && length > 1000 ? '\n' : ' '}`;
    return `${text.slice(0, length - 1)}.`;
  };
}

async function signUp(services: Services, size: InputSize): Promise<Pick<Stage, 'api' | 'userId'>> {
  const cookies = new Map<string, string>();
  const request: RequestInfo = {
    ip: '127.0.0.1',
    bearer: undefined,
    acceptLanguage: 'ko',
    cookie: (name) => cookies.get(name),
    setCookie: (name, value) => void cookies.set(name, value),
  };
  const api = appRouter.createCaller(() => createRequestContext(services, request));
  const { viewer } = await api.accounts.signUp({
    email: `${size}@margins.invalid`,
    password: crypto.randomUUID(),
    username: size,
    displayName: size,
    birthDate: '1990-01-01',
    terms: true,
  });
  await services.db.update(users).set({ planTier: 'author', isAuthor: true }).where(eq(users.id, viewer.id));
  const items = [{ asset: 'cash' as const, amount: 100_000, expiresInHours: null }];
  await grant(services, { userId: viewer.id, key: 'margins', reason: 'admin', items });
  return { api, userId: viewer.id };
}

/** Every price becomes 1 cash, so that what an action takes says how many times it is charged. */
export async function setStage(services: Services, size: InputSize): Promise<Stage> {
  const { db, tasks } = services;
  await db.update(prices).set({ currency: 'cash', amount: 1, ticket: null, confirms: false });
  await db.update(modelTiers).set({ medium: 1, long: 1, step: 0 });
  await db.update(plans).set({ freeTurns: 0 });

  const text = fillerOf(size);
  const recorder = new Recorder(size, text);
  const picture = await sharp({ create: { width: 256, height: 384, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  Object.assign(services.model, recorder.provider);
  services.images.draw = async (request) => {
    recorder.add({ pictureMicros: estimateImageCost(request) });
    return { image: picture, usage: imageUsage('filler', 0) };
  };

  const totals = async (): Promise<{ taken: number; failed: number }> => ({
    ...only(await db.select({ taken: total(holds.amount) }).from(holds)),
    failed: await db.$count(holds, eq(holds.state, 'released')),
  });
  return {
    ...services,
    ...(await signUp(services, size)),
    either: (typical, largest) => (size === 'typical' ? typical : largest),
    text,
    picture,
    recorder,
    async measure(work) {
      await tasks.idle();
      const before = await totals();
      recorder.reset();
      await work();
      await tasks.idle();
      const after = await totals();
      if (after.failed > before.failed) throw new Error('An action failed while it was being measured');
      return { ...recorder.tally, units: after.taken - before.taken };
    },
  };
}

/** Takes no setting from the environment, so it reaches no provider and never opens the site's database. */
export async function withScratchSite<Result>(
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'inyeon-margins-'));
  const settings = {
    SYNC_TO_DISK: 'false',
    SEED_DEMO: 'false',
    LOG_LEVEL: 'error',
    RATE_LIMIT_FACTOR: '10000',
  };
  // One morning, so that no day ends halfway.
  const start = Date.parse('2027-01-04T01:00:00Z') - performance.now();
  try {
    const services = await startServices(
      parseConfig({ ...settings, DATA_DIR: folder }),
      () => new Date(start + performance.now()),
      // It serves no pages, so no work has to wait for its turn.
      () => setImmediate(),
    );
    // The demo's picture provider is one object for the whole process.
    const { draw } = services.images;
    try {
      return await work(services);
    } finally {
      await services.drain(0);
      services.images.draw = draw;
      await services.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
