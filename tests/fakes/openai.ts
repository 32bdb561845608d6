import assert from 'node:assert/strict';
import { reportedTokens, startFakeModel, type FakeModel } from './model.ts';
import type { JsonSchema } from './sample.ts';

export interface OpenAiBody {
  model: string;
  max_tokens: number;
  messages: { role: 'system' | 'user' | 'assistant'; content: string }[];
  response_format?: { type: 'json_schema'; json_schema: { name: string; schema: JsonSchema } };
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

function errorBody(status: number): object {
  return { error: { message: `Scripted ${status}`, type: 'server_error', code: status } };
}

export function startFakeOpenAi(): Promise<FakeOpenAi> {
  return startFakeModel<OpenAiBody>({
    basePath: '/v1',
    path: '/chat/completions',
    // As strict as the chat templates of local models.
    check: ({ messages }) =>
      messages.slice(1).forEach(({ role }, index) => assert.equal(role, index % 2 ? 'assistant' : 'user')),
    errorBody,
    schemaOf: (body) => body.response_format?.json_schema.schema,
    start: () => `: keep-alive\n\n${chunk({ role: 'assistant', content: null })}`,
    delta: (content) => chunk({ content }),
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
