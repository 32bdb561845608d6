import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import { only } from '#db/sql.ts';
import { plainStyle, type ReplyStyle } from '#domain/characters/vocabulary.ts';
import { second } from '#domain/time.ts';
import { guideId } from '#server/features/characters/character.ts';
import { p95 } from './figures.ts';
import { pathsOf } from './paths.ts';
import { mebibytesOf } from './processes.ts';
import type { Rig } from './rig.ts';
import type { Server, Visitor } from './site.ts';
import { ask, serveWithModel, talk, tokensOf } from './talk.ts';

const replySeconds = 45;
const arrivalMs = 30 * second;
const pageEveryMs = 250;

/** Everyone arrives in the first two thirds of a reply, so all stream together through the last. */
const pace = { tokens: tokensOf(30 * replySeconds), perSecond: 30 };
const wholeReply = pace.tokens.join('').trim();

export interface Crowd {
  server: Server;
  talkers: Visitor[];
  reader: Visitor;
  paths: string[];
}

export interface Wave {
  /** Replies that failed or lost a token. */
  broken: number;
  /** The most that were streaming at one moment. */
  together: number;
  /** How far behind the model the slowest twentieth of replies ended. */
  lagMs: number;
  pageMs: number;
  peakMebibytes: number;
}

/** Asks for pages at a fixed rate, however slowly they are answered, until `busy` settles. Returns their times. */
export async function browseDuring(
  { server, reader, paths }: Crowd,
  busy: Promise<unknown>,
): Promise<number[]> {
  const times: Promise<number>[] = [];
  async function time(path = ''): Promise<number> {
    const began = performance.now();
    await once((await ask(server.url + path, reader.cookie)).resume(), 'end');
    return performance.now() - began;
  }
  const timer = setInterval(
    () => times.push(time(paths[times.length % paths.length]).catch(() => Infinity)),
    pageEveryMs,
  );
  await busy.finally(() => clearInterval(timer));
  return Promise.all(times);
}

/** One turn for each talker, from the first message sent to the last reply saved. */
export async function runWave(crowd: Crowd): Promise<Wave> {
  const { server, talkers } = crowd;
  const memory: number[] = [];
  const sampler = setInterval(() => memory.push(mebibytesOf(server.pid)), second / 4);
  const talking = Promise.all(
    talkers.map(async (talker, index) => {
      await delay((index * arrivalMs) / talkers.length);
      return talk(server, talker, '오늘 산책은 어땠어?').catch(() => undefined);
    }),
  );
  const pageTimes = await browseDuring(crowd, talking);
  clearInterval(sampler);
  const whole = (await talking)
    .filter((turn) => turn !== undefined)
    .filter(({ text }) => text.trim() === wholeReply);
  const streamingAt = (at: number): number =>
    whole.filter(({ firstAt, lastAt }) => firstAt <= at && at <= lastAt).length;
  return {
    broken: talkers.length - whole.length,
    together: Math.max(0, ...whole.map(({ firstAt }) => streamingAt(firstAt))),
    lagMs: p95(whole.map(({ sentAt, lastAt }) => lastAt - sentAt)) - replySeconds * second,
    pageMs: p95(pageTimes),
    peakMebibytes: Math.max(...memory),
  };
}

export async function gatherCrowd(rig: Rig, size: number): Promise<Crowd> {
  const site = await rig.large();
  const { server } = await serveWithModel(rig, site, pace);
  // Only a long reply has room for this many tokens.
  const setStyle = async (replyStyle: ReplyStyle): Promise<unknown> =>
    site.services.db.update(characters).set({ replyStyle }).where(eq(characters.id, guideId));
  await setStyle({ ...plainStyle, length: 'long' });
  rig.keep({ stop: () => setStyle(plainStyle) });
  const paths = Object.values(await pathsOf(site)).flat();
  return { server, paths, reader: only(await site.visitors(1)), talkers: await site.visitors(size) };
}
