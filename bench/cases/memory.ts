import { setTimeout as delay } from 'node:timers/promises';
import { minute, second } from '#domain/time.ts';
import { gatherCrowd, runWave } from '../rig/crowd.ts';
import { median, type Result } from '../rig/figures.ts';
import { mebibytesOf } from '../rig/processes.ts';
import type { Rig } from '../rig/rig.ts';

export async function* idleMemory(rig: Rig): AsyncGenerator<Result> {
  const { server } = await gatherCrowd(rig, 0);
  await (await fetch(server.url)).text();
  await delay(20 * second);
  const idle = mebibytesOf(server.pid);
  yield {
    case: 'Memory when idle',
    measured: `${idle.toFixed(0)} MiB`,
    baseline: '',
    target: 'at most 200 MiB',
    holds: idle <= 200,
  };
}

/** Wave after wave of 300 chats, with pages. The first wave warms the heap and is left out. */
export async function* soak(rig: Rig): AsyncGenerator<Result> {
  const crowd = await gatherCrowd(rig, 300);
  const until = performance.now() + rig.soakMinutes * minute;
  const peaks: number[] = [];
  let broken = 0;
  while (performance.now() < until) {
    const wave = await runWave(crowd);
    peaks.push(wave.peakMebibytes);
    broken += wave.broken;
  }
  const third = Math.ceil((peaks.length - 1) / 3);
  const [early, late] = [median(peaks.slice(1, 1 + third)), median(peaks.slice(-third))];
  yield {
    case: `Memory over a ${rig.soakMinutes}-minute soak`,
    measured: `last third ${late.toFixed(0)} MiB, ${(late / early).toFixed(2)} times; ${broken} of ${300 * peaks.length} replies broken`,
    baseline: `first third ${early.toFixed(0)} MiB`,
    target: 'flat: at most 1.1 times',
    holds: late <= 1.1 * early && broken === 0,
  };
}
