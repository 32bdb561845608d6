import { setTimeout as delay } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { DomUtils, parseDocument } from 'htmlparser2';
import { FileStoreAway, type FileStore, type S3Settings } from './types.ts';

const pathOf = (key: string): string => `/${key.split('/').map(encodeURIComponent).join('/')}`;

const pausesMs = [200, 800];

interface Answer {
  status: number;
  body: Buffer;
}

function textsOf({ body }: Answer, tag: string): string[] {
  const elements = DomUtils.getElementsByTagName(tag, parseDocument(body.toString(), { xmlMode: true }));
  return elements.map((element) => DomUtils.textContent(element));
}

/** A missing bucket is a 404 too, and must not pass for a missing file. */
function isMissingFile(answer: Answer): boolean {
  return answer.status === 404 && !textsOf(answer, 'Code').includes('NoSuchBucket');
}

const isPassing = ({ status }: Answer): boolean => status >= 500 || status === 429;

function accepted(answer: Answer): Answer {
  if (answer.status < 300) return answer;
  throw new Error(`The file store answered ${answer.status} ${textsOf(answer, 'Code').join()}`.trim());
}

export function createS3FileStore({ url, deadlineMs, ...credentials }: S3Settings): FileStore {
  const signer = new AwsClient({ ...credentials, service: 's3' });
  const bucket = url.replace(/\/+$/, '');

  /** The body is read here, so that one cut short is tried again like any other failure. */
  async function attempt(method: string, path: string, content?: Buffer): Promise<Answer> {
    const request = await signer.sign(bucket + path, { method, body: content && new Uint8Array(content) });
    const response = await fetch(request, { redirect: 'manual', signal: AbortSignal.timeout(deadlineMs) });
    return { status: response.status, body: Buffer.from(await response.arrayBuffer()) };
  }

  // Every request that we make is safe to repeat.
  async function send(method: string, path: string, content?: Buffer): Promise<Answer> {
    for (const pauseMs of pausesMs) {
      const answer = await attempt(method, path, content).catch(() => undefined);
      if (answer && !isPassing(answer)) return answer;
      await delay(pauseMs);
    }
    const last = await attempt(method, path, content).catch((cause: unknown) => {
      throw new FileStoreAway('The file store did not answer', { cause });
    });
    if (isPassing(last)) throw new FileStoreAway(`The file store answered ${last.status}`);
    return last;
  }

  return {
    name: 's3',
    put: async (key, content) => void accepted(await send('PUT', pathOf(key), content)),
    async get(key) {
      const answer = await send('GET', pathOf(key));
      return isMissingFile(answer) ? undefined : accepted(answer).body;
    },
    async remove(key) {
      const answer = await send('DELETE', pathOf(key));
      if (!isMissingFile(answer)) accepted(answer);
    },
    async *list() {
      let token: string | undefined;
      do {
        const from = token ? `&continuation-token=${encodeURIComponent(token)}` : '';
        const page = accepted(await send('GET', `?list-type=2${from}`));
        yield* textsOf(page, 'Key').filter((key) => !key.endsWith('/'));
        token =
          textsOf(page, 'IsTruncated')[0] === 'true' ? textsOf(page, 'NextContinuationToken')[0] : undefined;
      } while (token);
    },
  };
}
