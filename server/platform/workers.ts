import type { FileHandle } from 'node:fs/promises';
import { MessageChannel } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { minute, second } from '#domain/time.ts';
import type { tasks } from '#server/formats/tasks.ts';
import type { Order, Outcome } from '#server/formats/worker.ts';
import type { UserRequestContext } from './context.ts';
import { AppError } from './errors.ts';
import { packagePath } from './paths.ts';
import { createLanes } from './shares.ts';

type Tasks = typeof tasks;

interface RunOptions {
  /** Each member has one thread at most. */
  memberId: string;
  /** Ends the thread at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
  /** Files in the input, which become the thread's to close. */
  handOver?: FileHandle[];
  /** In place of the usual time limit. */
  ms?: number;
}

/** For work that ends when whoever asked for it leaves. */
export function forAsker({ user, request }: UserRequestContext): RunOptions {
  return { memberId: user.id, signal: request.signal };
}

/** Threads for reading and writing files, so that no file stalls the pages or takes the process's memory. */
export interface Workers {
  /** A `Buffer` crosses as a plain `Uint8Array`, both ways. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    options: RunOptions,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  close(): Promise<void>;
}

export const workerLimits = { threads: 2, heapMegabytes: 512, ms: 3 * minute };

async function openPool(heapMegabytes: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const isSource = import.meta.url.endsWith('.ts');
  const pool = new Piscina({
    filename: packagePath(isSource ? 'scripts/source-worker.js' : 'build/node/worker.js'),
    minThreads: 0,
    maxThreads: workerLimits.threads,
    // An idle thread ends, which gives back whatever its last file took.
    idleTimeout: 20 * second,
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes },
    execArgv: [],
    atomics: 'disabled',
    recordTiming: false,
  });
  // A thread that fails between tasks is replaced, and nobody waits for it.
  return pool.on('error', () => undefined);
}

export function createWorkers(limits = workerLimits): Workers {
  const lanes = createLanes(workerLimits.threads);
  let pool: Promise<Piscina> | undefined;

  async function runNow(
    name: keyof Tasks,
    input: unknown,
    { signal, onProgress, handOver = [], ms = limits.ms }: RunOptions,
  ): Promise<Outcome> {
    const threads = await (pool ??= openPool(limits.heapMegabytes));
    const { port1: listener, port2: progress } = new MessageChannel();
    if (onProgress) listener.on('message', onProgress);
    const timeout = AbortSignal.timeout(ms);
    try {
      return await threads.run({ name, input, progress } satisfies Order, {
        transferList: [progress, ...handOver],
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
    } catch (error) {
      signal?.throwIfAborted();
      if (timeout.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new AppError('server.tooHeavy', { status: 413 });
      throw error;
    } finally {
      listener.close();
    }
  }

  return {
    async run(name, input, options) {
      const outcome = await lanes(options.memberId, () => runNow(name, input, options), options.signal);
      if ('refusal' in outcome) throw new AppError(outcome.refusal, outcome.details);
      return outcome.result as never;
    },
    close: async () => (await pool)?.destroy(),
  };
}
