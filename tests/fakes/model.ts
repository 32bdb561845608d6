import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { sample, type JsonSchema } from './sample.ts';
import { createScript, cutConnection, listen, sendJson, type Fake } from './server.ts';

export type ModelBehaviour = {
  /** Leaves the behaviour for a request of this sort, so that background calls do not use it up. */
  only?: 'text' | 'structured';
} & (
  | { kind: 'text'; text?: string; tokenDelayMs?: number }
  | { kind: 'json'; value: unknown }
  | { kind: 'status'; status: number; retryAfterSeconds?: number; message?: string }
  /** Sends nothing but pings for this long, and then answers. */
  | { kind: 'thinking'; ms: number }
  /** `cut` drops the connection after the text; `earlyEnd` ends the response cleanly but without a stop reason. */
  | { kind: 'refusal' | 'maxTokens' | 'cut' | 'earlyEnd' | 'errorEvent'; text?: string }
  | { kind: 'invalidJson' | 'hang' }
  | { kind: 'pause'; before?: string; after?: string }
);

export interface FakeModel<Body> extends Fake<ModelBehaviour, Body> {
  /** Lets every paused reply finish. If none is paused yet, the next pause does not wait. */
  resume(): void;
  /** What other paths answer, such as a server's own description. A function is asked each time. */
  pages: Map<string, () => unknown>;
}

export type Ending = 'complete' | 'refusal' | 'maxTokens';

/** A provider's wire format. The string methods return server-sent events. */
export interface Protocol<Body> {
  basePath: string;
  path: string;
  /** Throws what the real service would answer with a 400. */
  check(body: Body): void;
  schemaOf(body: Body): JsonSchema | undefined;
  errorBody(status: number, message?: string): unknown;
  ping(): string;
  start(body: Body): string;
  delta(text: string): string;
  error(): string;
  end(ending: Ending): string;
}

export const defaultReply = '안녕하세요, 와 줘서 기뻐요. 오늘 하루는 어땠어요?';
const offeredModels = ['claude-sonnet-5-6', 'claude-haiku-5-5', 'local:latest'];
const firstHalf = '잠깐만요, 생각해 볼게요. ';
const secondHalf = '네, 이제 알겠어요.';

/** What every finished reply reports. */
export const reportedTokens = { input: 100, output: 20, cacheRead: 1000, cacheWrite: 200 };

function openingText(behaviour: ModelBehaviour, fallback: string): string {
  switch (behaviour.kind) {
    case 'text':
      return behaviour.text ?? fallback;
    case 'thinking':
      return fallback;
    case 'json':
      return JSON.stringify(behaviour.value);
    case 'invalidJson':
      return '{"name": "끝나지 않은';
    case 'pause':
      return behaviour.before ?? firstHalf;
    case 'refusal':
      return behaviour.text ?? '';
    default:
      return ('text' in behaviour ? behaviour.text : undefined) ?? firstHalf;
  }
}

export async function startFakeModel<Body>(protocol: Protocol<Body>): Promise<FakeModel<Body>> {
  const script = createScript<ModelBehaviour, Body>();
  const gate = new EventEmitter().setMaxListeners(0);
  const pages = new Map<string, () => unknown>();
  let resumedEarly = false;

  async function write(response: ServerResponse, text: string, delayMs = 0): Promise<void> {
    for (const [piece] of text.matchAll(/.{1,4}/gsu)) {
      if (delayMs) await sleep(delayMs);
      if (response.destroyed) return;
      response.write(protocol.delta(piece));
    }
  }

  async function pause(response: ServerResponse): Promise<void> {
    const closed = new AbortController();
    response.once('close', () => closed.abort());
    if (resumedEarly) resumedEarly = false;
    else await once(gate, 'resume', { signal: closed.signal });
  }

  const { origin, close } = await listen(async (request, response) => {
    const page = pages.get(request.url ?? '');
    if (page) return sendJson(response, 200, page());
    if (request.url === '/v1/models')
      return sendJson(response, 200, { data: offeredModels.map((id) => ({ id })) });
    const lookedUp = offeredModels.find((id) => request.url === `/v1/models/${id}`);
    if (lookedUp) return sendJson(response, 200, { id: lookedUp, type: 'model' });
    if (request.url !== protocol.basePath + protocol.path)
      return sendJson(response, 404, protocol.errorBody(404));
    const body = await script.record(request);
    protocol.check(body);
    const schema = protocol.schemaOf(body);
    const sort = schema ? 'structured' : 'text';
    const behaviour = script.next(({ only = sort }) => only === sort) ?? { kind: 'text' };
    const { kind } = behaviour;

    if (kind === 'hang') return;
    if (kind === 'status') {
      return sendJson(
        response,
        behaviour.status,
        protocol.errorBody(behaviour.status, behaviour.message),
        behaviour.retryAfterSeconds,
      );
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(protocol.start(body));
    for (let waited = 0; kind === 'thinking' && waited < behaviour.ms; waited += 50)
      response.write(await sleep(50, protocol.ping()));
    const opening = openingText(behaviour, schema ? JSON.stringify(sample(schema)) : defaultReply);
    await write(response, opening, kind === 'text' ? behaviour.tokenDelayMs : 0);
    if (kind === 'pause') {
      await pause(response);
      await write(response, behaviour.after ?? secondHalf);
    }
    if (kind === 'cut') cutConnection(response);
    else if (kind === 'earlyEnd') response.end();
    else if (kind === 'errorEvent') response.end(protocol.error());
    else response.end(protocol.end(kind === 'refusal' || kind === 'maxTokens' ? kind : 'complete'));
  });

  return {
    ...script.controls,
    url: origin + protocol.basePath,
    close,
    pages,
    resume: () => void (resumedEarly = !gate.emit('resume')),
    reset: () => {
      script.controls.reset();
      pages.clear();
      resumedEarly = false;
    },
  };
}
