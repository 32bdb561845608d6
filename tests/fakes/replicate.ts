import type { ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { createScript, cutConnection, listen, sendJson, type Fake } from './server.ts';

export type ImageBehaviour =
  /** `list` wraps the output URL in an array, as some models do. The first `failedPolls` polls answer 500. */
  | { kind: 'success'; image?: Buffer; list?: boolean; failedPolls?: number }
  | { kind: 'output'; output: unknown }
  | { kind: 'status'; status: number; retryAfterSeconds?: number }
  /** `hang` stays in `processing` for ever; `drop` closes the connection instead of answering the POST. */
  | { kind: 'nsfw' | 'failed' | 'aborted' | 'hang' | 'drop' | 'cutDownload' | 'notImage' };

export interface ReplicateBody {
  /** From the request's path; empty when a version is asked for. */
  model: string;
  version?: string;
  input: Record<string, unknown>;
}

export interface FakeReplicate extends Fake<ImageBehaviour, ReplicateBody> {
  /** The ids of the predictions that the client cancelled. */
  cancelled: string[];
  /** What was sent to the files API, by id. */
  uploads: { file: File; isDeleted: boolean }[];
}

function outcome(behaviour: ImageBehaviour, file: string): object {
  switch (behaviour.kind) {
    case 'hang':
      return { status: 'processing' };
    case 'aborted':
      return { status: 'aborted' };
    case 'nsfw':
      return { status: 'failed', error: 'The input or output was flagged as sensitive. (E005)' };
    case 'failed':
      return { status: 'failed', error: 'CUDA out of memory' };
    case 'output':
      return { status: 'succeeded', output: behaviour.output };
    default:
      return { status: 'succeeded', output: behaviour.kind === 'success' && behaviour.list ? [file] : file };
  }
}

async function sendFile(response: ServerResponse, behaviour: ImageBehaviour, index: number): Promise<void> {
  // Each prediction has its own colour, so that no two files are the same.
  const background = { r: 240 - (index % 200), g: 170, b: 190 };
  const picture =
    (behaviour.kind === 'success' ? behaviour.image : undefined) ??
    (await sharp({ create: { width: 512, height: 640, channels: 3, background } })
      .png()
      .toBuffer());
  const file = behaviour.kind === 'notImage' ? Buffer.from('<html>Not found</html>') : picture;
  response.writeHead(200, { 'content-type': 'image/png', 'content-length': file.length });
  if (behaviour.kind !== 'cutDownload') return void response.end(file);
  response.write(file.subarray(0, file.length >> 1), () => cutConnection(response));
}

export async function startFakeReplicate(): Promise<FakeReplicate> {
  const script = createScript<ImageBehaviour, ReplicateBody>();
  const predictions: { behaviour: ImageBehaviour; polls: number }[] = [];
  const cancelled: string[] = [];
  const uploads: FakeReplicate['uploads'] = [];

  const { origin, close } = await listen(async (request, response) => {
    const path = request.url ?? '';
    const creation = /^\/v1\/(?:models\/(.+)\/)?predictions$/.exec(path);
    if (creation && request.method === 'POST') {
      (await script.record(request)).model = creation[1] ?? '';
      const behaviour = script.next() ?? { kind: 'success' };
      if (behaviour.kind === 'drop') return cutConnection(response);
      if (behaviour.kind === 'status') {
        return sendJson(response, behaviour.status, { detail: 'Scripted' }, behaviour.retryAfterSeconds);
      }
      return sendJson(response, 201, {
        id: String(predictions.push({ behaviour, polls: 0 }) - 1),
        status: 'starting',
      });
    }

    if (path === '/v1/files' && request.method === 'POST') {
      const headers = { 'content-type': request.headers['content-type'] ?? '' };
      const form = await new Response(new Uint8Array(await buffer(request)), { headers }).formData();
      const id = String(uploads.push({ file: form.get('content') as File, isDeleted: false }) - 1);
      return sendJson(response, 201, { id, urls: { get: `${origin}/v1/files/${id}` } });
    }
    const upload = uploads[Number(/^\/v1\/files\/(\d+)$/.exec(path)?.[1])];
    if (upload && request.method === 'DELETE') {
      upload.isDeleted = true;
      return void response.writeHead(204).end();
    }

    if (/^\/v1\/models\/[^/]+\/flux-[^/]+$/.test(path)) return sendJson(response, 200, { name: path });

    const [, area, id = '', cancel] = /^\/(v1\/predictions|files)\/(\d+)(\/cancel)?$/.exec(path) ?? [];
    const prediction = area ? predictions[Number(id)] : undefined;
    if (!prediction) return sendJson(response, 404, { detail: 'Not found' });
    const { behaviour } = prediction;
    if (area === 'files') return sendFile(response, behaviour, Number(id));
    if (cancel) {
      cancelled.push(id);
      return sendJson(response, 200, { id, status: 'canceled' });
    }
    prediction.polls += 1;
    if (behaviour.kind === 'success' && prediction.polls <= (behaviour.failedPolls ?? 0)) {
      return sendJson(response, 500, { detail: 'Scripted' });
    }
    sendJson(response, 200, { id, ...outcome(behaviour, `${origin}/files/${id}`) });
  });

  return {
    ...script.controls,
    url: `${origin}/v1`,
    cancelled,
    uploads,
    close,
    reset: () => {
      script.controls.reset();
      cancelled.length = uploads.length = 0;
    },
  };
}
