import { z } from 'zod';
import { ProviderFailure } from '../failure.ts';
import { finished, readEvents } from './events.ts';
import { dropOldest, estimatePromptTokens, toTurns } from './prompt.ts';
import { createRemoteProvider } from './remote.ts';
import { PassingFailure, statusFailure, type Call, type Listener, type Stop } from './transport.ts';
import type { ModelProvider, ModelSettings } from './types.ts';

type Settings = Extract<ModelSettings, { provider: 'openai' }>;

/** The share of the context that we fill, leaving room for the estimate to be low. */
const usableContext = 0.9;
/** A small context shortens the answer to fit the prompt, but not below this. */
const shortestAnswerTokens = 256;

const count = z.number().int().nonnegative();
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
  // Local servers enforce the schema as a grammar, but never show it to the model.
  const system = call.jsonSchema
    ? `${call.prompt.system}\n\nAnswer with JSON that follows this schema:\n${JSON.stringify(call.jsonSchema)}`
    : call.prompt.system;
  const room = Math.floor(contextTokens * usableContext);
  const prompt = dropOldest({ ...call.prompt, system }, room - Math.min(call.maxTokens, room / 2));
  const maxTokens = Math.min(call.maxTokens, room - estimatePromptTokens(prompt));
  if (maxTokens < Math.min(call.maxTokens, shortestAnswerTokens)) {
    throw new ProviderFailure(
      'unavailable',
      `The prompt does not fit OPENAI_CONTEXT_TOKENS (${contextTokens}).`,
    );
  }
  return { ...call, prompt, maxTokens };
}

function toBody({ model, prompt, maxTokens, jsonSchema }: Call, url: URL): object {
  const turns = toTurns(prompt).map(({ role, parts, picture }) => {
    const text = parts.map((part) => part.text).join('\n\n');
    if (!picture) return { role, content: text };
    const url = `data:${picture.mediaType};base64,${picture.bytes.toString('base64')}`;
    return {
      role,
      content: [
        { type: 'text', text },
        { type: 'image_url', image_url: { url } },
      ],
    };
  });
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    // OpenAI's newer models refuse the older name, which is the only one that some other servers know.
    [url.hostname === 'api.openai.com' ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    messages: [{ role: 'system', content: prompt.system }, ...turns],
    response_format: jsonSchema && {
      type: 'json_schema',
      json_schema: { name: 'answer', schema: jsonSchema },
    },
  };
}

async function read(response: Response, listener: Listener): Promise<Stop | undefined> {
  let stop: Stop | undefined;
  let refused = false;
  await readEvents(response, listener, (data) => {
    if (data === '[DONE]') return finished;
    const { error, choices, usage } = chunkSchema.parse(JSON.parse(data));
    const choice = choices?.[0];
    if (error || choice?.finish_reason === 'error') {
      throw new PassingFailure('interrupted', 'The provider reported an error mid-stream.');
    }
    if (choice?.delta?.refusal) refused = true;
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
  return refused ? 'refused' : stop;
}

function endpoint({ baseUrl, apiKey }: Settings, path: string): { url: URL; headers: Headers } {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/+$/, '') + path;
  const headers = new Headers({ 'content-type': 'application/json' });
  if (apiKey) headers.set('authorization', `Bearer ${apiKey}`);
  return { url, headers };
}

const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** Lists the models, which costs nothing. A server with one model answers to any name. */
export async function checkOpenAi(settings: Settings): Promise<void> {
  const { url, headers } = endpoint(settings, '/models');
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(settings.deadlines.idleMs) });
  if (!response.ok) throw statusFailure(response.status);
  const { data } = modelList.parse(await response.json());
  const offered = data.flatMap(({ id }) => [id, id.replace(/:latest$/, '')]);
  const missing = [settings.model, settings.fastModel].find((model) => !offered.includes(model));
  if (missing && data.length !== 1) throw new Error(`The server has no model named ${missing}`);
}

export function createOpenAiProvider(settings: Settings): ModelProvider {
  const { url, headers } = endpoint(settings, '/chat/completions');
  const { input, output } = settings.price;

  return createRemoteProvider({
    name: 'openai',
    seesPictures: settings.seesPictures,
    settings,
    price: () => ({ input, output, cacheRead: input, cacheWrite: input }),
    prepare: (call) => fitToContext(call, settings.contextTokens),
    transport: async (call, listener) => {
      const body = JSON.stringify(toBody(call, url));
      const response = await fetch(url, { method: 'POST', headers, body, signal: call.signal });
      if (response.ok) return read(response, listener);
      await response.body?.cancel();
      throw statusFailure(response.status, response.headers);
    },
  });
}
