import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { createParser } from 'eventsource-parser';
import { guideAlias } from '#domain/characters/vocabulary.ts';
import type { ReplyEvent } from '#server/features/chat/reply/follow.ts';
import { startChild } from './child.ts';
import type { Pace } from './paced-model.ts';
import type { Rig } from './rig.ts';
import type { Server, Site, Visitor } from './site.ts';

const agent = new Agent({ keepAlive: true, timeout: 120_000 });

/** A syllable each. Every sentence has its number, or the reply filter would cut the reply as a loop. */
export function tokensOf(count: number): string[] {
  const tokens: string[] = [];
  while (tokens.length < count) {
    const text = `오늘은 바람이 좋아서 강가를 ${tokens.length}분 걸었어. 너도 ${tokens.length}시에 왔으면 했어. `;
    tokens.push(...(text.match(/\d*[가-힣][ .]*/g) ?? []));
  }
  return tokens.slice(0, count);
}

export async function ask(
  url: string,
  cookie = '',
  body?: object,
  encoding = 'identity',
): Promise<IncomingMessage> {
  const headers = { cookie, 'content-type': 'application/json', 'accept-encoding': encoding };
  const sent = request(url, { agent, method: body ? 'POST' : 'GET', headers });
  sent.on('timeout', () => sent.destroy(new Error('No answer'))).end(body && JSON.stringify(body));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  if (response.statusCode === 200) return response;
  response.resume();
  throw new Error(`${new URL(url).pathname} answered ${response.statusCode}`);
}

export async function serveWithModel(
  rig: Rig,
  site: Site,
  pace: Pace,
): Promise<{ server: Server; modelUrl: string }> {
  const model = await startChild('./paced-model.ts', pace);
  const server = rig.keep(await site.serve({ ANTHROPIC_API_KEY: 'bench', ANTHROPIC_BASE_URL: model.url }));
  return { server, modelUrl: rig.keep(model).url };
}

export interface Turn {
  /** As the pieces arrived. Empty if the reply failed. */
  text: string;
  sentAt: number;
  firstAt: number;
  lastAt: number;
}

/** Sends a message to the guide and follows the reply, as the chat page does. */
export async function talk({ url }: Server, { cookie }: Visitor, message: string): Promise<Turn> {
  const turn = { text: '', sentAt: performance.now(), firstAt: 0, lastAt: 0 };
  const sent = await ask(`${url}/api/trpc/chat.send`, cookie, {
    characterId: guideAlias,
    id: randomUUID(),
    message,
  });
  const replyId = ((await json(sent)) as { result: { data: { reply: { id: string } } } }).result.data.reply
    .id;
  let isDone = false;
  const parser = createParser({
    onEvent({ event: name, data }) {
      if (name) return;
      const event = JSON.parse(data) as ReplyEvent;
      if (event.type === 'end') return void (isDone = event.reply.status === 'done');
      turn.firstAt ||= performance.now();
      turn.lastAt = performance.now();
      turn.text += event.text;
    },
  });
  const stream = await ask(
    `${url}/api/trpc/chat.follow?input=${encodeURIComponent(JSON.stringify({ replyId }))}`,
    cookie,
  );
  await once(
    stream.setEncoding('utf8').on('data', (chunk: string) => parser.feed(chunk)),
    'end',
  );
  return isDone ? turn : { ...turn, text: '' };
}
