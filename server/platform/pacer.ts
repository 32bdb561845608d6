import { performance } from 'node:perf_hooks';

/** Somebody waits for `foreground` work, so it goes before any `background` work. */
export type Urgency = 'foreground' | 'background';

/** Resolves when the process has room for one more heavy piece of work. Never call it in a transaction. */
export type Pacer = (urgency: Urgency) => Promise<void>;

/** How much of the time since it was last asked the process was busy, from 0 to 1. */
type Gauge = () => number;

const stepMs = 10;
const roomBelow: Record<Urgency, number> = { foreground: 0.85, background: 0.45 };
/** However busy the process is, this often one piece of each urgency goes on. */
const longestGapMs: Record<Urgency, number> = { foreground: 50, background: 700 };

function eventLoopGauge(): Gauge {
  let last = performance.eventLoopUtilization();
  return () => {
    const [before, now] = [last, performance.eventLoopUtilization()];
    last = now;
    return performance.eventLoopUtilization(now, before).utilization;
  };
}

/**
 * A page takes a dozen turns of the event loop and of the connection pool, and waits behind everything else at each.
 * So when hundreds of chat turns come at once, they queue here, and pages stay quick.
 */
export function createPacer(gauge: Gauge = eventLoopGauge()): Pacer {
  const waiting: Record<Urgency, (() => void)[]> = { foreground: [], background: [] };
  const waitedMs: Record<Urgency, number> = { foreground: 0, background: 0 };
  let isStepping = false;

  function step(elapsedMs: number): void {
    isStepping = waiting.foreground.length + waiting.background.length > 0;
    if (!isStepping) return;
    let busy = gauge();
    for (const urgency of ['foreground', 'background'] as const) {
      if (waiting[urgency].length === 0) continue;
      waitedMs[urgency] += elapsedMs;
      if (busy >= roomBelow[urgency] && waitedMs[urgency] < longestGapMs[urgency]) continue;
      waitedMs[urgency] = 0;
      waiting[urgency].shift()?.();
      busy = 1;
    }
    const began = Date.now();
    setTimeout(() => step(Math.max(stepMs, Date.now() - began)), stepMs);
  }

  return (urgency) =>
    new Promise((resolve) => {
      waiting[urgency].push(resolve);
      if (!isStepping) step(0);
    });
}
