import { setTimeout as delay } from 'node:timers/promises';
import { second } from '#domain/time.ts';
import { browseDuring, gatherCrowd, runWave, type Wave } from '../rig/crowd.ts';
import { ms, p95, type Result } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';

const [wanted, step, most] = [300, 100, 1000];

const holds = ({ broken, together, pageMs }: Wave, size: number): boolean =>
  broken === 0 && together === size && pageMs <= 250;
const describe = ({ broken, together, pageMs, lagMs }: Wave): string =>
  `${together} at once, ${broken} broken, ${ms(lagMs)} behind; pages p95 ${ms(pageMs)}`;

export async function* streams(rig: Rig): AsyncGenerator<Result> {
  const crowd = await gatherCrowd(rig, most);
  const quietMs = p95((await browseDuring(crowd, delay(20 * second))).slice(40));
  const waveOf = (size: number): Promise<Wave> =>
    runWave({ ...crowd, talkers: crowd.talkers.slice(0, size) });

  let wave = await waveOf(wanted);
  yield {
    case: '300 chats at 30 tokens a second',
    measured: describe(wave),
    baseline: `pages with no chats ${ms(quietMs)}`,
    target: 'none broken, pages 250 ms',
    holds: holds(wave, wanted),
  };
  yield {
    case: 'Memory under 300 chats',
    measured: `${wave.peakMebibytes.toFixed(0)} MiB`,
    baseline: '',
    target: 'at most 500 MiB',
    holds: wave.peakMebibytes <= 500,
  };

  // Upwards until one fails, or downwards until one holds.
  const direction = holds(wave, wanted) ? step : -step;
  let best = direction > 0 ? wave : undefined;
  for (let size = wanted + direction; size > 0 && size <= most; size += direction) {
    await delay(10 * second);
    wave = await waveOf(size);
    if (holds(wave, size)) best = wave;
    if (holds(wave, size) !== direction > 0) break;
  }
  const measured = best ? describe(best) : `fewer than ${step}`;
  yield {
    case: 'The most chats that hold, in hundreds',
    measured,
    baseline: '',
    target: String(most),
    holds: best?.together === most,
  };
  if (wave !== best)
    yield { case: 'The crowd that did not hold', measured: describe(wave), baseline: '', target: '' };
}
