import assert from 'node:assert/strict';
import { reportedTokens, startFakeModel, type FakeModel, type Protocol } from './model.ts';
import type { JsonSchema } from './sample.ts';

interface Block {
  type: 'text' | 'image';
  text: string;
  cache_control?: { type: 'ephemeral' };
}

export interface AnthropicBody {
  model: string;
  max_tokens: number;
  system?: Block[];
  messages: { role: 'user' | 'assistant'; content: Block[] }[];
  output_config?: { effort?: string; format?: { type: 'json_schema'; schema: JsonSchema } };
}

export type FakeAnthropic = FakeModel<AnthropicBody>;

const errorTypes: Record<number, string> = {
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};
const stopReasons = { complete: 'end_turn', refusal: 'refusal', maxTokens: 'max_tokens' };

function event(type: string, data: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
}

function errorBody(status: number, message = `Scripted ${status}`): object {
  return { type: 'error', error: { type: errorTypes[status] ?? 'api_error', message } };
}

function check(body: AnthropicBody): void {
  const blocks = [...(body.system ?? []), ...body.messages.flatMap(({ content }) => content)];
  assert(
    body.messages[0]?.role === 'user' && body.messages.at(-1)?.role === 'user',
    'The user starts and ends',
  );
  assert(
    blocks.every(({ type, text }) => type === 'image' || text.trim()),
    'Text blocks must not be empty',
  );
  assert(blocks.filter((block) => block.cache_control).length <= 4, 'At most four cache breakpoints');
  assert(!('temperature' in body), 'temperature is not supported');
}

export const anthropicProtocol: Protocol<AnthropicBody> = {
  basePath: '',
  path: '/v1/messages',
  check,
  errorBody,
  schemaOf: (body) => body.output_config?.format?.schema,
  start: ({ model }) =>
    event('message_start', {
      message: {
        id: 'msg_fake',
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        stop_reason: null,
        usage: {
          input_tokens: reportedTokens.input,
          output_tokens: 1,
          cache_read_input_tokens: reportedTokens.cacheRead,
          cache_creation_input_tokens: reportedTokens.cacheWrite,
        },
      },
    }) +
    event('content_block_start', { index: 0, content_block: { type: 'thinking', thinking: '' } }) +
    event('content_block_delta', {
      index: 0,
      delta: { type: 'thinking_delta', thinking: 'Not for the reader.' },
    }) +
    event('content_block_stop', { index: 0 }) +
    event('ping') +
    event('content_block_start', { index: 1, content_block: { type: 'text', text: '' } }),
  delta: (text) => event('content_block_delta', { index: 1, delta: { type: 'text_delta', text } }),
  ping: () => event('ping'),
  error: () => event('error', errorBody(529)),
  end: (ending) =>
    event('content_block_stop', { index: 1 }) +
    event('message_delta', {
      delta: { stop_reason: stopReasons[ending], stop_sequence: null },
      usage: { output_tokens: reportedTokens.output },
    }) +
    event('message_stop'),
};

export function startFakeAnthropic(): Promise<FakeAnthropic> {
  return startFakeModel(anthropicProtocol);
}
