import type OpenAI from 'openai';
import { z } from 'zod';
import { minute } from '#domain/time.ts';
import { ProviderFailure } from '../failure.ts';
import { Fallbacks, type Parameter } from './fallbacks.ts';
import { createClient, translate, type OpenAiSettings } from './openai-client.ts';
import { contextToUse, findContext } from './openai-server.ts';
import { dropOldest, estimatePromptTokens, toTurns, withSchemaShown } from './prompt.ts';
import { createRemoteProvider } from './remote.ts';
import { PassingFailure, type Call, type Listener, type Stop } from './transport.ts';
import type { ModelProvider, Prompt } from './types.ts';
import { readEvents } from './wire.ts';

/** The share of the context that we fill, leaving room for the estimate to be low. */
const usableContext = 0.9;
/** A small context shortens the answer to fit the prompt, but not below this. */
const shortestAnswerTokens = 256;
/** The server may be started again with another context. */
const contextKeptMs = 5 * minute;

const count = z.number().int().nonnegative();
/** Compatible servers leave out much of what the SDK's types promise. Reasoning has fields of its own, which are not read. */
const chunkSchema = z.object({
  error: z.unknown().optional(),
  choices: z
    .array(
      z.object({
        delta: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }).nullish(),
        finish_reason: z.string().nullish(),
      }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count.nullish() }).nullish(),
    })
    .nullish()
    .catch(undefined),
});

const stops: Record<string, Stop> = { length: 'cutShort', content_filter: 'refused', tool_calls: 'invalid' };

/** Some servers cut an over-long prompt without saying so, and lose the instructions. We choose what goes. */
function fitToContext(call: Call, contextTokens: number): Call {
  const room = Math.floor(contextTokens * usableContext);
  const prompt = dropOldest(
    withSchemaShown(call.prompt, call.jsonSchema),
    room - Math.min(call.maxTokens, room / 2),
  );
  const maxTokens = Math.min(call.maxTokens, room - estimatePromptTokens(prompt));
  if (maxTokens < Math.min(call.maxTokens, shortestAnswerTokens)) {
    throw new ProviderFailure(
      'unavailable',
      `The prompt does not fit a context of ${contextTokens} tokens. Raise the server's, or OPENAI_CONTEXT_TOKENS.`,
    );
  }
  return { ...call, prompt, maxTokens };
}

function toMessages(prompt: Prompt): OpenAI.ChatCompletionMessageParam[] {
  const turns = toTurns(prompt).map(({ role, parts, picture }): OpenAI.ChatCompletionMessageParam => {
    const text = parts.map((part) => part.text).join('\n\n');
    if (!picture) return { role, content: text };
    const url = `data:${picture.mediaType};base64,${picture.bytes.toString('base64')}`;
    return {
      role: 'user',
      content: [
        { type: 'text', text },
        { type: 'image_url', image_url: { url } },
      ],
    };
  });
  return [{ role: 'system', content: prompt.system }, ...turns];
}

/** llama.cpp gives up the whole grammar over one long repetition. The prompt states these bounds, and we apply them. */
function withoutLongBounds(schema: object): Record<string, unknown> {
  const isLong = (key: string, value: unknown): boolean =>
    /^max(Length|Items)$/.test(key) && Number(value) > 100;
  const text = JSON.stringify(schema, (key, value: unknown) => (isLong(key, value) ? undefined : value));
  return JSON.parse(text) as Record<string, unknown>;
}

function toParams(call: Call, without: Parameter[]): OpenAI.ChatCompletionCreateParamsStreaming {
  const { model, prompt, maxTokens, effort, jsonSchema } = call;
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    // OpenAI's reasoning models refuse the older name, and Ollama silently ignores the newer.
    [without.includes('maxTokens') ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    reasoning_effort: without.includes('effort') ? undefined : effort,
    messages: toMessages(prompt),
    response_format: jsonSchema && {
      type: 'json_schema',
      json_schema: { name: 'answer', strict: true, schema: withoutLongBounds(jsonSchema) },
    },
  };
}

/** A stream can close early without an error, so only a `finish_reason` makes it whole. */
async function read(response: Response, listener: Listener): Promise<Stop | undefined> {
  let stop: Stop | undefined;
  let refusal: Stop | undefined;
  await readEvents(response, listener, ({ event, data }) => {
    if (!data || data.startsWith('[DONE]')) return '';
    const { choices, usage, error } = chunkSchema.parse(JSON.parse(data));
    const choice = choices?.[0];
    if (error || event === 'error' || choice?.finish_reason === 'error')
      throw new PassingFailure('interrupted', 'The provider reported an error mid-stream.');
    if (choice?.delta?.refusal) refusal = 'refused';
    if (choice?.finish_reason) stop = stops[choice.finish_reason] ?? 'complete';
    if (usage) {
      const cacheReadTokens = usage.prompt_tokens_details?.cached_tokens ?? 0;
      listener.tokens({
        inputTokens: Math.max(0, usage.prompt_tokens - cacheReadTokens),
        outputTokens: usage.completion_tokens,
        cacheReadTokens,
      });
    }
    return choice?.delta?.content ?? '';
  });
  return refusal ?? stop;
}

export function createOpenAiProvider(settings: OpenAiSettings): ModelProvider {
  const fallbacks = new Fallbacks();
  const { completions } = createClient(settings).chat;
  const contexts = new Map<string, { found: number | undefined; at: number }>();

  async function contextOf({ model, signal }: Call): Promise<number> {
    const known = contexts.get(model);
    if (!known || performance.now() - known.at > contextKeptMs) {
      // When the server is down, the call itself says so.
      await findContext(settings, model, signal).then(
        (found) => contexts.set(model, { found, at: performance.now() }),
        () => undefined,
      );
    }
    return contextToUse(settings, contexts.get(model)?.found);
  }

  return createRemoteProvider({
    name: 'openai',
    seesPictures: settings.seesPictures,
    settings,
    prepare: async (call) => fitToContext(call, await contextOf(call)),
    transport: (call, listener) =>
      fallbacks
        .send(call.model, (without) =>
          completions.create(toParams(call, without), { signal: call.signal }).asResponse(),
        )
        .then((response) => read(response, listener), translate),
  });
}
