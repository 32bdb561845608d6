import { second } from '#domain/time.ts';
import type { OpenAiSettings } from '#server/providers/model/openai-client.ts';
import { contextToUse, findContext } from '#server/providers/model/openai-server.ts';
import type { Finding } from './finding.ts';

/** What the longest call needs: a continuity check, or a long episode for the story bible. */
const ampleContext = 32_768;

/** The context and the prices that Inyeon will use with an OpenAI-compatible server. */
export async function describeServer(settings: OpenAiSettings): Promise<Omit<Finding, 'subject'>> {
  const lines: string[] = [];
  const advice = new Set<string>();
  for (const model of new Set([settings.model, settings.fastModel])) {
    const found = await findContext(settings, model, AbortSignal.timeout(60 * second)).catch(() => undefined);
    const used = contextToUse(settings, found);
    lines.push(
      found
        ? `It runs ${model} with a context of ${found} tokens, and Inyeon uses ${used}.`
        : `It does not tell the context of ${model}, so Inyeon assumes ${used} tokens.`,
    );
    if (!found && !settings.contextTokens) advice.add('Set OPENAI_CONTEXT_TOKENS to the real one.');
    if (found && (settings.contextTokens ?? 0) > found)
      advice.add('OPENAI_CONTEXT_TOKENS is higher than that, and has no effect.');
    if (found && found < ampleContext)
      advice.add(
        `Long episodes need ${ampleContext}: set OLLAMA_CONTEXT_LENGTH for Ollama, or --ctx-size for llama-server.`,
      );
  }
  const { input, output } = settings.price;
  const price = `A million tokens count as US$${input} in and US$${output} out.`;
  return { level: advice.size > 0 ? 'note' : 'ok', text: [...lines, ...advice, price].join(' ') };
}
