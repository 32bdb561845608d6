import { z } from 'zod';
import { ProviderFailure } from '../failure.ts';
import { Exchange } from './exchange.ts';
import { fitToSchema, readJson } from './structured.ts';
import type { Call, Transport } from './transport.ts';
import type {
  ModelDeadlines,
  ModelProvider,
  StructuredRequest,
  StructuredResult,
  TextRequest,
  TextResult,
} from './types.ts';
import type { Price } from './usage.ts';

interface Remote extends Pick<ModelProvider, 'name' | 'seesPictures'> {
  settings: { model: string; fastModel: string; deadlines: ModelDeadlines };
  price: (model: string) => Price;
  /** Adapts a call to the provider once, before any request is sent. */
  prepare: (call: Call) => Call;
  transport: Transport;
}

const structuredAttempts = 2;

/** Everything that providers behind HTTP have in common. */
export function createRemoteProvider({
  settings,
  price,
  prepare,
  transport,
  ...traits
}: Remote): ModelProvider {
  function open(request: Omit<TextRequest, 'onText' | 'demo'>, jsonSchema?: Call['jsonSchema']): Exchange {
    const { prompt, maxTokens, effort, signal } = request;
    const model = request.tier === 'fast' ? settings.fastModel : settings.model;
    const call = prepare({ model, prompt, maxTokens, effort, signal, jsonSchema });
    return new Exchange(transport, call, price(model), settings.deadlines);
  }

  return {
    ...traits,

    async stream(request: TextRequest): Promise<TextResult> {
      const exchange = open(request);
      const answer = await exchange.ask(request.onText);
      return { ...answer, usage: exchange.usage };
    },

    async structured<T>(request: StructuredRequest<T>): Promise<StructuredResult<T>> {
      const exchange = open(request, z.toJSONSchema(request.schema, { io: 'input' }));
      for (let attempt = 0; attempt < structuredAttempts; attempt += 1) {
        try {
          const json = readJson((await exchange.ask()).text);
          const result = json === undefined ? undefined : fitToSchema(request.schema, json);
          if (result?.success) return { value: result.data, usage: exchange.usage };
        } catch (error) {
          if (!(error instanceof ProviderFailure && error.kind === 'invalid')) throw error;
        }
      }
      throw new ProviderFailure('invalid', 'The answer did not match the schema.', exchange.usage);
    },
  };
}
