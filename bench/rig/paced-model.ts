// Anthropic's protocol, from one timer for all streams, so that the fake takes little of the two cores.
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { anthropicProtocol as protocol, type AnthropicBody } from '#tests/fakes/anthropic.ts';
import { sample } from '#tests/fakes/sample.ts';
import { listen } from '#tests/fakes/server.ts';

export interface Pace {
  tokens: string[];
  perSecond: number;
}

const [{ tokens, perSecond }] = (await once(process, 'message')) as [Pace];
const deltas = tokens.map((token) => protocol.delta(token));
const streams = new Map<ServerResponse, { began: number; sent: number }>();

function sendDue(): void {
  for (const [response, stream] of streams) {
    const due = 1 + Math.floor(((performance.now() - stream.began) * perSecond) / 1000);
    if (due > stream.sent) response.write(deltas.slice(stream.sent, due).join(''));
    stream.sent = due;
    if (due < deltas.length) continue;
    response.end(protocol.end('complete'));
    streams.delete(response);
  }
}

const { origin } = await listen(async (request, response) => {
  const body = (await json(request)) as AnthropicBody;
  const schema = protocol.schemaOf(body);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(protocol.start(body));
  if (schema)
    return void response.end(protocol.delta(JSON.stringify(sample(schema))) + protocol.end('complete'));
  response.write(deltas[0] ?? '');
  streams.set(response, { began: performance.now(), sent: 1 });
});
setInterval(sendDue, 5);
process.on('disconnect', () => process.exit()).send?.(origin);
