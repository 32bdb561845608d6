import { inTransaction } from '#db/transactions.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, type ErrorCode } from '#server/platform/errors.ts';
import { ProviderFailure, type FailureKind, type Usage } from '#server/providers/failure.ts';
import type { ImageRequest } from '#server/providers/image/types.ts';
import type { StructuredRequest, TextResult } from '#server/providers/model/types.ts';
import { streamFiltered, type ShapedRequest } from './filtered.ts';
import { assertWithinCaps, recordCall } from './spending.ts';

const modelErrors: Record<FailureKind, ErrorCode> = {
  busy: 'server.modelBusy',
  refused: 'server.modelRefused',
  invalid: 'server.modelInvalid',
  timeout: 'server.modelTimeout',
  interrupted: 'server.modelInterrupted',
  aborted: 'server.modelInterrupted',
  unavailable: 'server.modelUnavailable',
};

const imageErrors: Record<FailureKind, ErrorCode> = {
  ...modelErrors,
  refused: 'server.imageBlocked',
  invalid: 'server.imageInvalid',
  unavailable: 'server.imageUnavailable',
};

const noUsage: Usage = {
  model: 'unknown',
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  costMicros: 0,
};

interface Metered {
  /** Names the feature in the cost records, such as `chat-turn`. */
  purpose: string;
  provider: string;
  errors: Record<FailureKind, ErrorCode>;
  isExempt?: boolean;
}

async function metered<Result extends { usage: Usage }>(
  ctx: UserContext,
  { purpose, provider, errors, isExempt }: Metered,
  call: () => Promise<Result>,
): Promise<Result> {
  if (inTransaction()) throw new Error('A provider must not be called inside a transaction');
  if (!isExempt) await assertWithinCaps(ctx);
  const started = performance.now();
  const record = (usage: Usage, outcome: string): Promise<void> =>
    recordCall(ctx, {
      ...usage,
      purpose,
      provider,
      outcome,
      durationMs: Math.round(performance.now() - started),
    });

  try {
    const result = await call();
    await record(result.usage, 'ok');
    return result;
  } catch (error) {
    if (!(error instanceof ProviderFailure)) throw error;
    await record(error.usage ?? noUsage, error.kind);
    ctx.log.warn({ purpose, provider, kind: error.kind, detail: error.message }, 'provider call failed');
    throw new AppError(errors[error.kind], { status: error.kind === 'refused' ? 400 : 503 });
  }
}

export function streamText(ctx: UserContext, purpose: string, request: ShapedRequest): Promise<TextResult> {
  return metered(ctx, { purpose, provider: ctx.model.name, errors: modelErrors }, () =>
    streamFiltered(ctx.model, request),
  );
}

/** No cap stops a call that `isExempt`, such as a safety review. Its cost still counts. */
export async function generateValue<Value>(
  ctx: UserContext,
  purpose: string,
  { isExempt, ...request }: StructuredRequest<Value> & { isExempt?: boolean },
): Promise<Value> {
  const meter = { purpose, provider: ctx.model.name, errors: modelErrors, isExempt };
  return (await metered(ctx, meter, () => ctx.model.structured(request))).value;
}

export async function drawImage(ctx: UserContext, purpose: string, request: ImageRequest): Promise<Buffer> {
  const meter = { purpose, provider: ctx.images.name, errors: imageErrors };
  return (await metered(ctx, meter, () => ctx.images.draw(request))).image;
}
