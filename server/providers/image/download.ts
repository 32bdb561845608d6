import { ProviderFailure } from '../failure.ts';

const maxBytes = 20 * 1024 * 1024;
const attempts = 3;

/** The output is a URL or a list of them. Plain HTTP is followed only to the configured server itself. */
export function outputUrl(output: unknown, baseUrl: string): URL {
  const first: unknown = Array.isArray(output) ? output[0] : output;
  const url = typeof first === 'string' && URL.canParse(first) ? new URL(first) : undefined;
  if (url && (url.protocol === 'https:' || url.origin === new URL(baseUrl).origin)) return url;
  throw new ProviderFailure('invalid', 'The prediction gave no picture.');
}

async function fetchBounded(url: URL, signal: AbortSignal): Promise<Buffer> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`HTTP ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > maxBytes) throw new ProviderFailure('invalid', 'The picture is too large.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The picture is already paid for, so a broken download is worth another try. */
export async function download(url: URL, signal: AbortSignal): Promise<Buffer> {
  for (let attempt = 0; attempt < attempts; attempt += 1) {
    try {
      return await fetchBounded(url, signal);
    } catch (error) {
      if (error instanceof ProviderFailure || signal.aborted) throw error;
    }
  }
  throw new ProviderFailure('interrupted', 'The picture could not be downloaded.');
}
