import autocannon from 'autocannon';
import type { Recorded } from '../rig/bare-pages.ts';
import { startChild } from '../rig/child.ts';
import { median, ms, p95, percent, perSecond, type Result } from '../rig/figures.ts';
import { pageNames, pathsOf, type Paths } from '../rig/paths.ts';
import type { Rig } from '../rig/rig.ts';
import type { Site, Visitor } from '../rig/site.ts';

const connections = 8;
const [warmUpSeconds, rounds, roundSeconds] = [6, 5, 2];

interface Target {
  url: string;
  paths: Paths;
  visitors: Visitor[];
}

interface Run {
  rate: number;
  times: number[];
}

async function load({ url, visitors }: Target, paths: string[], duration: number): Promise<Run> {
  const times: number[] = [];
  let joined = 0;
  const result = await autocannon({
    url,
    connections,
    duration,
    requests: paths.map((path) => ({ path })),
    setupClient(client) {
      const headers = { cookie: visitors[joined++]?.cookie, 'accept-encoding': 'gzip' };
      client.setRequests(paths.map((path) => ({ path, headers })));
      client.on('response', (_status, _bytes, time) => void times.push(time));
    },
  });
  if (result.non2xx + result.errors > 0) throw new Error(`${paths[0]} failed under load`);
  return { rate: times.length / result.duration, times };
}

async function htmlOf({ url, visitors: [visitor] }: Target, path: string): Promise<string> {
  return (await fetch(url + path, { headers: { cookie: visitor?.cookie ?? '' } })).text();
}

function loaderDataIn(html: string): Recorded[string] {
  const context = /window\.__remixContext = (\{.*?\});<\/script>/s.exec(html)?.[1] ?? '';
  const { loaderData } = (JSON.parse(context) as { state: { loaderData: Recorded[string] } }).state;
  if (!(loaderData.root as { viewer: unknown }).viewer) throw new Error('The visitor is not signed in');
  return loaderData;
}

const withoutNonces = (html: string): string => html.replace(/nonce="[^"]*"/g, '');

/** A baseline with other markup would prove nothing, so that is checked. */
async function startBare(rig: Rig, real: Target): Promise<Target> {
  const pages = new Map<string, string>();
  for (const path of Object.values(real.paths).flat()) pages.set(path, await htmlOf(real, path));
  const recorded = Object.fromEntries([...pages].map(([path, html]) => [path, loaderDataIn(html)]));
  const bare = { ...real, url: rig.keep(await startChild('./bare-pages.ts', recorded)).url };
  for (const [path, html] of pages) {
    if (withoutNonces(await htmlOf(bare, path)) !== withoutNonces(html))
      throw new Error(`The baseline of ${path} differs`);
  }
  return bare;
}

async function targetOf(rig: Rig, site: Site): Promise<Target> {
  const { url } = rig.keep(await site.serve());
  return { url, paths: await pathsOf(site), visitors: await site.visitors(connections) };
}

export async function* pages(rig: Rig): AsyncGenerator<Result> {
  const small = await targetOf(rig, await rig.small());
  const large = await targetOf(rig, await rig.large());
  const targets = [await startBare(rig, large), large, small];

  for (const page of pageNames) {
    for (const target of targets) await load(target, target.paths[page], warmUpSeconds);
    const runs = targets.map((): Run[] => []);
    // In turns, so that a busy moment falls on all three alike.
    for (let round = 0; round < rounds; round++)
      for (const [index, target] of targets.entries())
        runs[index]?.push(await load(target, target.paths[page], roundSeconds));

    const [bareRate = 0, rate = 0] = runs.map((own) => median(own.map((run) => run.rate)));
    const [, slowest = 0, smallSlowest = 0] = runs.map((own) => p95(own.flatMap((run) => run.times)));
    yield {
      case: `${page}, requests a second`,
      measured: `${perSecond(rate)}, ${percent(rate / bareRate)}`,
      baseline: `bare page ${perSecond(bareRate)}`,
      target: 'at least 50%',
      holds: rate >= bareRate / 2,
    };
    yield {
      case: `${page}, p95 at ten times the data`,
      measured: `${ms(slowest)}, ${(slowest / smallSlowest).toFixed(2)} times`,
      baseline: `a tenth ${ms(smallSlowest)}`,
      target: 'at most 1.3 times',
      holds: slowest <= 1.3 * smallSlowest,
    };
  }
}
