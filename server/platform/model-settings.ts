import { BlockList, isIP } from 'node:net';
import { second } from '#domain/time.ts';
import type { ModelDeadlines, ModelSettings } from '#server/providers/model/types.ts';
import type { RemoteSettings } from '#server/providers/model/usage.ts';
import type { Environment } from './environment.ts';
import { OperatorError } from './errors.ts';

/** US dollars for a million tokens. Somebody sends a bill for a remote server, so it must not escape the caps. */
const remotePrice = { input: 2, output: 10 };

const ownNetworks = new BlockList();
for (const [network, bits] of Object.entries({
  '0.0.0.0': 32,
  '127.0.0.0': 8,
  '10.0.0.0': 8,
  '100.64.0.0': 10,
  '172.16.0.0': 12,
  '192.168.0.0': 16,
  '::1': 128,
  'fc00::': 7,
}))
  ownNetworks.addSubnet(network, bits, isIP(network) === 6 ? 'ipv6' : 'ipv4');

/** On this machine or a private network. A name without a dot is a neighbour's, such as a container's. */
function isOwnServer(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  if (isIP(host)) return ownNetworks.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
  return /^[^.]+$|\.(localhost|local|internal|lan|home\.arpa)$/.test(host);
}

function deadlinesOf(env: Environment): ModelDeadlines {
  return { idleMs: env.MODEL_IDLE_SECONDS * second, totalMs: env.MODEL_TIMEOUT_SECONDS * second };
}

export function anthropicSettings(env: Environment, apiKey: string): RemoteSettings {
  return {
    provider: 'anthropic',
    apiKey,
    baseUrl: env.ANTHROPIC_BASE_URL,
    model: env.ANTHROPIC_MODEL,
    fastModel: env.ANTHROPIC_FAST_MODEL,
    deadlines: deadlinesOf(env),
  };
}

function openAiSettings(env: Environment, baseUrl: string, model: string): RemoteSettings {
  const usual = isOwnServer(baseUrl) ? { input: 0, output: 0 } : remotePrice;
  return {
    provider: 'openai',
    baseUrl,
    apiKey: env.OPENAI_API_KEY,
    model,
    fastModel: env.OPENAI_FAST_MODEL ?? model,
    contextTokens: env.OPENAI_CONTEXT_TOKENS,
    seesPictures: env.OPENAI_VISION,
    price: { input: env.OPENAI_INPUT_PRICE ?? usual.input, output: env.OPENAI_OUTPUT_PRICE ?? usual.output },
    deadlines: deadlinesOf(env),
  };
}

export function modelSettings(env: Environment): ModelSettings {
  if (env.ANTHROPIC_API_KEY) return anthropicSettings(env, env.ANTHROPIC_API_KEY);
  if (!env.OPENAI_BASE_URL && !env.OPENAI_MODEL)
    return { provider: 'demo', tokenDelayMs: env.DEMO_TOKEN_DELAY_MS };
  if (!env.OPENAI_BASE_URL) throw new OperatorError('OPENAI_BASE_URL must be set when OPENAI_MODEL is.');
  if (!env.OPENAI_MODEL) throw new OperatorError('OPENAI_MODEL must be set when OPENAI_BASE_URL is.');
  return openAiSettings(env, env.OPENAI_BASE_URL, env.OPENAI_MODEL);
}

/** Beside Anthropic, a compatible server needs no OPENAI_MODEL, since each tier names its own. */
export function secondModelSettings(env: Environment): RemoteSettings | undefined {
  if (!env.ANTHROPIC_API_KEY || !env.OPENAI_BASE_URL) return undefined;
  return openAiSettings(env, env.OPENAI_BASE_URL, env.OPENAI_MODEL ?? '');
}
