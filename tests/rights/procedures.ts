import type { z } from 'zod';
import type { Failure } from '#domain/failure.ts';
import { describeFailure } from '#server/platform/failures.ts';
import type { Meta } from '#server/platform/trpc.ts';
import { appRouter, type Api } from '#server/router.ts';

export interface Definition {
  type: 'query' | 'mutation' | 'subscription';
  meta: Meta;
  inputs: z.ZodType[];
  output?: z.ZodType;
}

/** Every procedure of the router, by its dotted path. */
export const procedures = new Map(
  Object.entries(appRouter._def.procedures as unknown as Record<string, { _def: Definition }>).map(
    ([path, { _def }]) => [path, _def],
  ),
);

export interface Outcome {
  output?: unknown;
  failure?: Failure;
}

async function invoke(api: Api, path: string, input: unknown) {
  const procedure = path.split('.').reduce<unknown>((part, key) => Reflect.get(part as object, key), api);
  const output = await (procedure as (input: unknown) => Promise<unknown>)(input);
  // A subscription checks nothing until its first event is asked for.
  if (procedures.get(path)!.type === 'subscription')
    for await (const event of output as AsyncIterable<unknown>) return event;
  const { body } = Object(output) as { body?: unknown };
  return body instanceof ReadableStream ? new Response(body).arrayBuffer() : output;
}

/** Calls a procedure, and accepts its price if it asks for one. */
export async function call(api: Api, path: string, input: unknown): Promise<Outcome> {
  const attempt = (sent: unknown): Promise<Outcome> =>
    invoke(api, path, sent).then(
      (output) => ({ output }),
      // What a stream throws is described by the HTTP adapter, which a call in process does not pass.
      (error) => ({ failure: error.failure ?? describeFailure('ko', error) }),
    );
  const first = await attempt(input);
  if (first.failure?.code !== 'wallet.confirmPrice') return first;
  return attempt({ ...(input as object), quote: first.failure.quote!.token });
}
