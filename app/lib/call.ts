import type { Failure } from '#domain/failure.ts';

/** With neither, the server could not be reached. */
interface Answer<Data> {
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

async function send<Data>(path: string, init?: RequestInit): Promise<Answer<Data>> {
  try {
    const response = await fetch(`/api/trpc/${path}`, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    const { result, error } = (await response.json()) as Envelope<Data>;
    return { data: result?.data, failure: error?.data.failure };
  } catch {
    return {};
  }
}

/** For work in the background, such as an autosave, which must neither reload the page's data nor leave it. */
export function mutate<Data>(procedure: string, input: object): Promise<Answer<Data>> {
  const body = new TextEncoder().encode(JSON.stringify(input));
  return send(procedure, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
    keepalive: body.length < keepaliveBytes,
  });
}

export function query<Data>(procedure: string, input: object): Promise<Answer<Data>> {
  return send(`${procedure}?input=${encodeURIComponent(JSON.stringify(input))}`);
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
