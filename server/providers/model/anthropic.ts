import Anthropic, { APIError, NotFoundError } from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { Fallbacks, type Parameter } from './fallbacks.ts';
import { fetchWithKey } from './fetch.ts';
import { toTurns, withSchemaShown } from './prompt.ts';
import { createRemoteProvider } from './remote.ts';
import { PassingFailure, statusFailure, type Call, type Listener, type Stop } from './transport.ts';
import type { ModelProvider, ModelSettings, Prompt } from './types.ts';
import { readEvents } from './wire.ts';

type Settings = Extract<ModelSettings, { provider: 'anthropic' }>;

const breakpoint = { cache_control: { type: 'ephemeral' } } as const;

const stops: Partial<Record<Anthropic.StopReason, Stop>> = {
  end_turn: 'complete',
  stop_sequence: 'complete',
  max_tokens: 'cutShort',
  model_context_window_exceeded: 'cutShort',
  refusal: 'refused',
};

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
    streamIdleTimeout: null,
    fetch: fetchWithKey(apiKey),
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

function toParams(call: Call, without: Parameter[]): Anthropic.MessageCreateParamsStreaming {
  const { model, prompt, maxTokens, jsonSchema } = call;
  const effort = without.includes('effort') ? undefined : call.effort;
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

/** A stream can close early without an error, so only `message_stop` makes it whole. */
async function read(response: Response, listener: Listener): Promise<Stop | undefined> {
  let reason: Anthropic.StopReason | null = null;
  let stop: Stop | undefined;
  await readEvents(response, listener, ({ event: name, data }) => {
    if (!name || name === 'ping' || !data) return '';
    if (name === 'error') {
      const kind = /overloaded_error|rate_limit_error/.test(data) ? 'busy' : 'interrupted';
      throw new PassingFailure(kind, 'The provider reported an error mid-stream.');
    }
    const event = JSON.parse(data) as Anthropic.RawMessageStreamEvent;
    if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') return event.delta.text;
    if (event.type === 'message_start') {
      reportInput(event.message.usage, listener);
    } else if (event.type === 'message_delta') {
      reason = event.delta.stop_reason;
      reportInput(event.usage, listener);
      listener.tokens({ outputTokens: event.usage.output_tokens });
    } else if (event.type === 'message_stop' && reason) {
      stop = stops[reason] ?? 'invalid';
    }
    return '';
  });
  return stop;
}

function translate(error: unknown): never {
  throw error instanceof APIError && typeof error.status === 'number'
    ? statusFailure(error.status, error.headers)
    : error;
}

export function createAnthropicProvider(settings: Settings): ModelProvider {
  const fallbacks = new Fallbacks();
  const { messages } = createClient(settings);
  return createRemoteProvider({
    name: 'anthropic',
    seesPictures: true,
    settings,
    prepare: async (call) => ({
      ...call,
      // llama.cpp speaks this protocol too, and ignores the format.
      prompt: call.model.includes('claude') ? call.prompt : withSchemaShown(call.prompt, call.jsonSchema),
      jsonSchema: call.jsonSchema && transformJSONSchema(call.jsonSchema),
    }),
    transport: (call, listener) =>
      fallbacks
        .send(call.model, (without) =>
          messages.create(toParams(call, without), { signal: call.signal }).asResponse(),
        )
        .then((response) => read(response, listener), translate),
  });
}

/** Looks both models up, which costs nothing. llama.cpp only lists its one model, which answers to any name. */
export async function checkAnthropic(settings: Settings): Promise<void> {
  const { models } = createClient(settings);
  for (const model of [settings.model, settings.fastModel]) {
    await models
      .retrieve(model)
      .catch(async (error: unknown) => {
        if (!(error instanceof NotFoundError) || (await models.list()).data.length !== 1) throw error;
      })
      .catch(translate);
  }
}
