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

async function send<Data>(procedure: string, input: unknown, outlivesPage: boolean): Promise<Answer<Data>> {
  const body = new TextEncoder().encode(JSON.stringify(input));
  try {
    const response = await fetch(`/api/trpc/${procedure}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      keepalive: outlivesPage && body.length < keepaliveBytes,
      signal: AbortSignal.timeout(timeoutMs),
    });
    const { result, error } = (await response.json()) as Envelope<Data>;
    return { data: result?.data, failure: error?.data.failure };
  } catch {
    return {};
  }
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

/** A file's content as a procedure takes it. Empty when the file cannot be read. */
export function base64Of(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onloadend = () =>
      resolve(typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : '');
  });
}
