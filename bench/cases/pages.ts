import autocannon from 'autocannon';
import type { Recorded } from '../rig/bare-pages.ts';
import { startChild } from '../rig/child.ts';
import { median, ms, p95, percent, perSecond, type Result } from '../rig/figures.ts';
import { emptyPath } from '../rig/paths.ts';
import type { Rig } from '../rig/rig.ts';
import type { Site } from '../rig/site.ts';
import { connections, targetOf, type Target } from '../rig/target.ts';

const [warmUpSeconds, rounds, roundSeconds] = [6, 5, 2];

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

async function serve(rig: Rig, site: Site): Promise<Target> {
  return targetOf(site, rig.keep(await site.serve()));
}

/** In turns, so that a busy moment falls on all alike. */
async function measure(targets: Target[], page: string): Promise<{ rate: number; slowest: number }[]> {
  const loadOn = (target: Target, seconds: number): Promise<Run> =>
    load(target, target.paths[page] ?? [], seconds);
  for (const target of targets) await loadOn(target, warmUpSeconds);
  const runs = targets.map((): Run[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, target] of targets.entries()) runs[index]?.push(await loadOn(target, roundSeconds));
  return runs.map((own) => ({
    rate: median(own.map(({ rate }) => rate)),
    slowest: p95(own.flatMap(({ times }) => times)),
  }));
}

export async function* pages(rig: Rig): AsyncGenerator<Result> {
  const small = await serve(rig, await rig.small());
  const large = await serve(rig, await rig.large());
  const bare = await startBare(rig, large);
  const other = rig.other && rig.keep(await rig.other.serve());
  const [empty] = await measure([{ ...bare, paths: { Empty: [emptyPath] } }], 'Empty');

  for (const [page, [path = '']] of Object.entries(large.paths)) {
    const otherHasIt = other && (await fetch(other.url + (other.paths[page]?.[0] ?? path))).ok;
    const [own, same, tenth, others] = await measure(
      [large, bare, small, ...(otherHasIt ? [other] : [])],
      page,
    );
    if (!own || !same || !tenth || !empty) throw new Error(`${page} was not measured`);
    yield {
      case: `${page}, requests a second`,
      measured: `${perSecond(own.rate)}, ${percent(own.rate / same.rate)} and ${percent(own.rate / empty.rate)}`,
      baseline: `its markup alone ${perSecond(same.rate)}, an empty page ${perSecond(empty.rate)}`,
      target: 'at least 50% of the first',
      holds: own.rate >= same.rate / 2,
    };
    if (others) {
      yield {
        case: `${page}, against ${rig.other?.name}`,
        measured: `${(own.rate / others.rate).toFixed(2)} times`,
        baseline: perSecond(others.rate),
        target: 'at least twice',
        holds: own.rate >= 2 * others.rate,
      };
    }
    yield {
      case: `${page}, p95 at ten times the data`,
      measured: `${ms(own.slowest)}, ${(own.slowest / tenth.slowest).toFixed(2)} times`,
      baseline: `a tenth ${ms(tenth.slowest)}`,
      target: 'at most 1.3 times',
      holds: own.slowest <= 1.3 * tenth.slowest,
    };
  }
}
