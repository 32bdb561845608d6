import { ProviderFailure } from '../failure.ts';
import { Exchange } from './exchange.ts';
import { fitToSchema, readJson, strictSchema } from './structured.ts';
import type { Call, Transport } from './transport.ts';
import type { ModelProvider, StructuredRequest, StructuredResult, TextRequest, TextResult } from './types.ts';
import { modelOf, noTokens, priceOf, priceTokens, type RemoteSettings } from './usage.ts';

interface Remote extends Pick<ModelProvider, 'name' | 'seesPictures'> {
  settings: RemoteSettings;
  /** Adapts a call to the provider, before it is sent. */
  prepare: (call: Call) => Promise<Call>;
  transport: Transport;
}

const structuredAttempts = 2;
/** Thinking counts toward the limit, and half an answer in JSON is worth nothing. */
const thinkingTokens = 2048;
/** Some models refuse a limit above this, and a call that asks for as much has room to spare. */
const roomyTokens = 16_000;

function withRoomToThink(maxTokens: number): number {
  return Math.max(maxTokens, Math.min(maxTokens + thinkingTokens, roomyTokens));
}

function withHigherLimit(call: Call): Call {
  return { ...call, maxTokens: 2 * Math.max(call.maxTokens, thinkingTokens) };
}

/** Everything that providers behind HTTP have in common. */
export function createRemoteProvider({ settings, prepare, transport, ...traits }: Remote): ModelProvider {
  function open(request: TextRequest | StructuredRequest<unknown>): { exchange: Exchange; call: Call } {
    const { prompt, maxTokens, effort = 'low', signal } = request;
    const model = modelOf(settings, request.tier);
    return {
      exchange: new Exchange(transport, model, priceOf(settings, request.tier), settings.deadlines),
      call: { model, prompt, maxTokens, effort, signal },
    };
  }

  return {
    ...traits,

    costOf({ tier, ...tokens }) {
      return priceTokens(modelOf(settings, tier), { ...noTokens, ...tokens }, priceOf(settings, tier))
        .costMicros;
    },

    async stream(request: TextRequest): Promise<TextResult> {
      const { exchange, call } = open(request);
      for (const next of [call, withHigherLimit(call)]) {
        const answer = await exchange.ask(await prepare(next), request.onText);
        if (answer.text.trim()) return { ...answer, usage: exchange.usage };
      }
      throw new ProviderFailure('invalid', 'Thinking used up the limit.', exchange.usage);
    },

    async structured<T>(request: StructuredRequest<T>): Promise<StructuredResult<T>> {
      const { exchange, call: asked } = open(request);
      let call: Call = {
        ...asked,
        maxTokens: withRoomToThink(asked.maxTokens),
        jsonSchema: strictSchema(request.schema),
      };
      for (let attempt = 0; attempt < structuredAttempts; attempt += 1) {
        try {
          const { text, cutShort } = await exchange.ask(await prepare(call));
          const json = readJson(text);
          const result = json === undefined ? undefined : fitToSchema(request.schema, json);
          if (result?.success) return { value: result.data, usage: exchange.usage };
          if (cutShort) call = withHigherLimit(call);
        } catch (error) {
          if (!(error instanceof ProviderFailure && error.kind === 'invalid')) throw error;
        }
      }
      throw new ProviderFailure('invalid', 'The answer did not match the schema.', exchange.usage);
    },
  };
}
