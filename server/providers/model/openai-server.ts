import { APIError } from 'openai';
import { z } from 'zod';
import { second } from '#domain/time.ts';
import { createClient, translate, type OpenAiSettings } from './openai-client.ts';

// What a compatible server says about itself. None of it costs anything.

const lookUpMs = 10 * second;
/** Ollama's context on a machine with less than 24 GiB of video memory. */
const ollamaDefault = 4096;

const tokens = z.int().positive();
const maybeTokens = tokens.optional().catch(undefined);
/** vLLM, OpenRouter and Groq each have their own name for the context. */
const listed = z.object({
  id: z.string(),
  max_model_len: maybeTokens,
  context_length: maybeTokens,
  context_window: maybeTokens,
});
const modelList = z.object({ data: z.array(listed) });
const llamaProps = z.object({ default_generation_settings: z.object({ n_ctx: tokens }) });
const ollamaRunning = z.object({
  models: z.array(z.object({ name: z.string(), context_length: maybeTokens })),
});
const ollamaModel = z.object({ parameters: z.string() });

/** Gemini lists `models/<name>` and Ollama `<name>:latest`, and both answer to the bare name. */
function isSame(one: string, other: string): boolean {
  const bare = (name: string): string => name.replace(/^models\/|:latest$/g, '');
  return bare(one) === bare(other);
}

/** A server with one model answers to any name. */
function entryOf({ data }: z.output<typeof modelList>, model: string): z.output<typeof listed> | undefined {
  return data.length === 1 ? data[0] : data.find(({ id }) => isSame(id, model));
}

export async function checkOpenAi(settings: OpenAiSettings): Promise<void> {
  const list = modelList.parse(
    await createClient(settings).models.list({ timeout: lookUpMs }).catch(translate),
  );
  const missing = [settings.model, settings.fastModel].find((model) => model && !entryOf(list, model));
  if (missing) throw new Error(`The server has no model named ${missing}`);
}

/** The context that the server runs this model with, if it tells. Throws when it cannot be asked just now. */
export async function findContext(
  settings: OpenAiSettings,
  model: string,
  signal?: AbortSignal,
): Promise<number | undefined> {
  const client = createClient(settings);
  const root = client.baseURL.replace(/\/v1$/, '');

  async function ask<Answer>(
    url: string,
    shape: z.ZodType<Answer>,
    body?: object,
  ): Promise<Answer | undefined> {
    try {
      const answer = await (body
        ? client.post(url, { body, signal })
        : client.get(url, { signal, timeout: lookUpMs }));
      return shape.safeParse(answer).data;
    } catch (error) {
      if (error instanceof APIError && Number(error.status) < 500) return undefined;
      return translate(error);
    }
  }

  const list = await ask('/models', modelList);
  const entry = list && entryOf(list, model);
  const told =
    entry?.max_model_len ??
    entry?.context_length ??
    entry?.context_window ??
    (await ask(`${root}/props`, llamaProps))?.default_generation_settings.n_ctx;
  if (told) return told;

  let running = await ask(`${root}/api/ps`, ollamaRunning);
  if (!running) return undefined;
  if (!running.models.some(({ name }) => isSame(name, model))) {
    // Ollama chooses the context when it loads a model, which a request without a prompt makes it do.
    await ask(`${root}/api/generate`, z.unknown(), { model, stream: false });
    running = await ask(`${root}/api/ps`, ollamaRunning);
  }
  const loaded = running?.models.find(({ name }) => isSame(name, model))?.context_length;
  if (loaded) return loaded;
  const shown = await ask(`${root}/api/show`, ollamaModel, { model });
  return Number(
    /^num_ctx +(\d+)/m.exec(shown?.parameters ?? '')?.[1] ?? settings.contextTokens ?? ollamaDefault,
  );
}

const assumedContext = 16_384;

/** The smaller of the setting and what the server told. */
export function contextToUse({ contextTokens }: OpenAiSettings, found: number | undefined): number {
  return Math.min(contextTokens ?? found ?? assumedContext, found ?? Infinity);
}
