import type { Failure } from '#domain/failure.ts';
import type { Inputs, Outputs } from './api.ts';

type At<Tree, Path> = Path extends `${infer Head extends keyof Tree & string}.${infer Rest}`
  ? At<Tree[Head], Rest>
  : Path extends keyof Tree
    ? Tree[Path]
    : never;

/** With neither, the server could not be reached. */
export interface Answer<Data> {
  data?: Data;
  failure?: Failure;
}

interface Envelope<Data> {
  result?: { data: Data };
  error?: { data: { failure: Failure } };
}

const timeoutMs = 60_000;
/** Browsers let a request of up to 64 KiB outlive its page. */
const keepaliveBytes = 60_000;

async function post<Data>(procedure: string, init: RequestInit): Promise<Answer<Data>> {
  try {
    const response = await fetch(`/api/trpc/${procedure}`, { method: 'POST', ...init });
    const { result, error } = (await response.json()) as Envelope<Data>;
    return { data: result?.data, failure: error?.data.failure };
  } catch {
    return {};
  }
}

function send<Data>(procedure: string, input: unknown, outlivesPage: boolean): Promise<Answer<Data>> {
  const body = new TextEncoder().encode(JSON.stringify(input));
  return post(procedure, {
    headers: { 'Content-Type': 'application/json' },
    body,
    keepalive: outlivesPage && body.length < keepaliveBytes,
    signal: AbortSignal.timeout(timeoutMs),
  });
}

/** Calls a procedure from the browser, without reloading the page's data or leaving it. It never throws. */
export function mutate<Path extends string>(
  procedure: Path,
  input: At<Inputs, Path>,
): Promise<Answer<At<Outputs, Path>>> {
  return send(procedure, input, true);
}

/** Posted like a mutation, which keeps what was typed out of access logs. */
export function query<Path extends string>(
  procedure: Path,
  input: At<Inputs, Path>,
): Promise<Answer<At<Outputs, Path>>> {
  return send(procedure, input, false);
}

/** Like `mutate`, for an input that `asUpload` has packed with its files. A slow line may take as long as it needs. */
export function upload<Path extends string>(
  procedure: Path,
  body?: FormData,
): Promise<Answer<At<Outputs, Path>>> {
  return post(procedure, { body });
}
