import Anthropic, { APIError } from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { readEvents } from './events.ts';
import { toTurns } from './prompt.ts';
import { createRemoteProvider } from './remote.ts';
import { PassingFailure, statusFailure, type Call, type Listener, type Stop } from './transport.ts';
import type { ModelProvider, ModelSettings, Prompt } from './types.ts';
import { anthropicPrice } from './usage.ts';

type Settings = Extract<ModelSettings, { provider: 'anthropic' }>;

const breakpoint = { cache_control: { type: 'ephemeral' } } as const;

const stops: Partial<Record<Anthropic.StopReason, Stop>> = {
  end_turn: 'complete',
  stop_sequence: 'complete',
  max_tokens: 'cutShort',
  model_context_window_exceeded: 'cutShort',
  refusal: 'refused',
};

const protocolHeaders = /^(accept|content-type|user-agent|anthropic-version)$/;

/** A client that takes nothing from the environment, and leaves retries and deadlines to us. */
function createClient({ apiKey, baseUrl, deadlines }: Settings): Anthropic {
  return new Anthropic({
    apiKey,
    baseURL: baseUrl ?? 'https://api.anthropic.com',
    webhookKey: null,
    logLevel: 'off',
    openTelemetry: false,
    maxRetries: 0,
    timeout: deadlines.totalMs,
    streamIdleTimeout: deadlines.totalMs,
    // No option turns ANTHROPIC_CUSTOM_HEADERS off, and it can even replace the key.
    fetch: (url, init) => {
      const kept = [...new Headers(init?.headers)].filter(([name]) => protocolHeaders.test(name));
      return fetch(url, { ...init, headers: [...kept, ['authorization', `Bearer ${apiKey}`]] });
    },
  });
}

function toMessages(prompt: Prompt): Anthropic.MessageParam[] {
  return toTurns(prompt).map(({ role, parts, picture }) => {
    const content: Anthropic.ContentBlockParam[] = parts.map(({ text, endsHistory }) => ({
      type: 'text',
      text,
      ...(endsHistory && breakpoint),
    }));
    if (picture)
      content.push({
        type: 'image',
        source: { type: 'base64', media_type: picture.mediaType, data: picture.bytes.toString('base64') },
      });
    return { role, content };
  });
}

function toParams({
  model,
  prompt,
  maxTokens,
  effort,
  jsonSchema,
}: Call): Anthropic.MessageCreateParamsStreaming {
  const format = jsonSchema && { type: 'json_schema' as const, schema: jsonSchema };
  return {
    model,
    stream: true,
    max_tokens: maxTokens,
    system: prompt.system.trim() ? [{ type: 'text', text: prompt.system, ...breakpoint }] : undefined,
    messages: toMessages(prompt),
    output_config: effort || format ? { effort, format } : undefined,
  };
}

function reportInput(usage: Anthropic.Usage | Anthropic.MessageDeltaUsage, listener: Listener): void {
  const { input_tokens: input, cache_read_input_tokens: read, cache_creation_input_tokens: written } = usage;
  if (typeof input === 'number') listener.tokens({ inputTokens: input });
  if (typeof read === 'number') listener.tokens({ cacheReadTokens: read });
  if (typeof written === 'number') listener.tokens({ cacheWriteTokens: written });
}

type StreamEvent = Anthropic.RawMessageStreamEvent | Anthropic.ErrorResponse;

async function read(response: Response, listener: Listener): Promise<Stop | undefined> {
  let reason: Anthropic.StopReason | null = null;
  let stop: Stop | undefined;
  await readEvents(response, listener, (data) => {
    const event = JSON.parse(data) as StreamEvent;
    if (event.type === 'message_start') {
      reportInput(event.message.usage, listener);
    } else if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') {
      return event.delta.text;
    } else if (event.type === 'message_delta') {
      reason = event.delta.stop_reason;
      reportInput(event.usage, listener);
      listener.tokens({ outputTokens: event.usage.output_tokens });
    } else if (event.type === 'message_stop' && reason) {
      stop = stops[reason] ?? 'invalid';
    } else if (event.type === 'error') {
      const busy = event.error.type === 'overloaded_error' || event.error.type === 'rate_limit_error';
      throw new PassingFailure(busy ? 'busy' : 'interrupted', 'The provider reported an error mid-stream.');
    }
    return '';
  });
  return stop;
}

function translate(error: unknown): unknown {
  return error instanceof APIError && typeof error.status === 'number'
    ? statusFailure(error.status, error.headers)
    : error;
}

export function createAnthropicProvider(settings: Settings): ModelProvider {
  const client = createClient(settings);
  return createRemoteProvider({
    name: 'anthropic',
    seesPictures: true,
    settings,
    price: anthropicPrice,
    prepare: (call) => ({ ...call, jsonSchema: call.jsonSchema && transformJSONSchema(call.jsonSchema) }),
    transport: async (call, listener) => {
      try {
        return await read(
          await client.messages.create(toParams(call), { signal: call.signal }).asResponse(),
          listener,
        );
      } catch (error) {
        throw translate(error);
      }
    },
  });
}

/** Looks both models up, which costs nothing. */
export async function checkAnthropic(settings: Settings): Promise<void> {
  const client = createClient(settings);
  for (const model of [settings.model, settings.fastModel]) {
    await client.models.retrieve(model).catch((error: unknown) => {
      throw translate(error);
    });
  }
}
