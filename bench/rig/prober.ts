// Asks for one address again and again, in a process of its own so that the load's own work is not in the times.
// Each request to it answers with the longest wait since the last. An error is a wait with no end.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { listen } from '#tests/fakes/server.ts';

const [{ url, cookie }] = (await once(process, 'message')) as [{ url: string; cookie: string }];
let slowest = 0;

async function probe(): Promise<void> {
  const began = performance.now();
  const response = await fetch(url, { headers: { cookie } }).catch(() => undefined);
  await response?.arrayBuffer();
  slowest = Math.max(slowest, response?.ok ? performance.now() - began : Infinity);
}

let probing = probe();
const { origin } = await listen(async (_request, response) => {
  await probing;
  response.end(String(slowest));
  slowest = 0;
});
process.on('disconnect', () => process.exit()).send?.(origin);
for (;;) await (probing = delay(50).then(probe));
