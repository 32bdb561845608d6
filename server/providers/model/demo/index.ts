import { setTimeout as sleep } from 'node:timers/promises';
import { estimateTokens } from '#domain/tokens.ts';
import { ProviderFailure, type Usage } from '../../failure.ts';
import { estimatePromptTokens } from '../prompt.ts';
import { fitToSchema } from '../structured.ts';
import type {
  ModelProvider,
  Prompt,
  StructuredRequest,
  StructuredResult,
  TextRequest,
  TextResult,
} from '../types.ts';
import { noTokens } from '../usage.ts';
import { answerTo } from './answers.ts';

/** Up to three code points, so a surrogate pair is never split. */
const piece = /.{1,3}/gsu;

function usageOf(prompt: Prompt, answer: string): Usage {
  return {
    ...noTokens,
    model: 'demo',
    inputTokens: estimatePromptTokens(prompt),
    outputTokens: estimateTokens(answer),
    costMicros: 0,
  };
}

/** `answer` is for tests that script what is said. */
export function createDemoProvider(tokenDelayMs: number, answer: typeof answerTo = answerTo): ModelProvider {
  return {
    name: 'demo',
    seesPictures: false,
    costOf: () => 0,

    async stream(request: TextRequest): Promise<TextResult> {
      const { prompt, signal, onText } = request;
      let text = '';
      for (const [delta] of String(answer(request)).matchAll(piece)) {
        if (tokenDelayMs > 0) await sleep(tokenDelayMs, undefined, { signal }).catch(() => undefined);
        if (signal.aborted)
          throw new ProviderFailure('aborted', 'The call was cancelled.', usageOf(prompt, text));
        text += delta;
        onText(delta);
      }
      const usage = usageOf(prompt, text);
      if (!text.trim()) throw new ProviderFailure('invalid', 'The demo gave no answer.', usage);
      return { text, cutShort: false, usage };
    },

    async structured<T>(request: StructuredRequest<T>): Promise<StructuredResult<T>> {
      const { prompt, signal, schema } = request;
      if (signal.aborted)
        throw new ProviderFailure('aborted', 'The call was cancelled.', usageOf(prompt, ''));
      const value = answer(request);
      const usage = usageOf(prompt, JSON.stringify(value) ?? '');
      const result = fitToSchema(schema, value);
      if (result.success) return { value: result.data, usage };
      const paths = result.error.issues.map((issue) => issue.path.join('.')).join(', ');
      throw new ProviderFailure('invalid', `The demo's answer did not match the schema at: ${paths}`, usage);
    },
  };
}
