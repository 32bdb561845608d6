import assert from 'node:assert/strict';
import { reportedTokens, startFakeModel, type FakeModel } from './model.ts';
import type { JsonSchema } from './sample.ts';

export interface OpenAiBody {
  model: string;
  max_tokens: number;
  max_completion_tokens?: number;
  reasoning_effort?: string;
  messages: { role: 'system' | 'user' | 'assistant'; content: string }[];
  response_format?: {
    type: 'json_schema';
    json_schema: { name: string; strict?: boolean; schema: JsonSchema };
  };
}

export type FakeOpenAi = FakeModel<OpenAiBody>;

const finishReasons = { complete: 'stop', refusal: 'content_filter', maxTokens: 'length' };

function event(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

function chunk(delta: object, finishReason: string | null = null): string {
  return event({
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason: finishReason }],
  });
}

function errorBody(status: number, message = `Scripted ${status}`): object {
  return { error: { message, type: 'server_error', code: status } };
}

function check({ messages, response_format: format }: OpenAiBody): void {
  // As strict as the chat templates of local models.
  messages.slice(1).forEach(({ role }, index) => assert.equal(role, index % 2 ? 'assistant' : 'user'));
  if (!format?.json_schema.strict) return;
  JSON.stringify(format.json_schema.schema, (_key, node: JsonSchema | null) => {
    if (node?.type !== 'object') return node;
    assert.equal(node.additionalProperties, false);
    assert.deepEqual(node.required, Object.keys(node.properties ?? {}));
    return node;
  });
}

export function startFakeOpenAi(): Promise<FakeOpenAi> {
  return startFakeModel<OpenAiBody>({
    basePath: '/v1',
    path: '/chat/completions',
    check,
    errorBody,
    schemaOf: (body) => body.response_format?.json_schema.schema,
    start: () =>
      `: keep-alive\n\n${chunk({ role: 'assistant', content: null })}` +
      chunk({ reasoning_content: 'Not for the reader.' }) +
      chunk({ reasoning: 'Nor is this.', content: '' }),
    delta: (content) => chunk({ content }),
    ping: () => ': keep-alive\n\n',
    error: () => event(errorBody(500)),
    end: (ending) =>
      chunk({}, finishReasons[ending]) +
      event({
        choices: [],
        usage: {
          prompt_tokens: reportedTokens.input + reportedTokens.cacheRead,
          completion_tokens: reportedTokens.output,
          prompt_tokens_details: { cached_tokens: reportedTokens.cacheRead },
        },
      }) +
      'data: [DONE]\n\n',
  });
}
