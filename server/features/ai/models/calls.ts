import { inTransaction } from '#db/transactions.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, type ErrorCode } from '#server/platform/errors.ts';
import { ProviderFailure, type FailureKind, type Usage } from '#server/providers/failure.ts';
import type { ImageRequest } from '#server/providers/image/types.ts';
import { estimatePromptTokens } from '#server/providers/model/prompt.ts';
import type { TextPurpose, ValuePurpose } from '#server/providers/model/purposes.ts';
import type { StructuredRequest, TextResult } from '#server/providers/model/types.ts';
import { providerOf, withBudget, type Workload } from './budget.ts';
import { streamFiltered, type ShapedRequest } from './filtered.ts';
import { recordCall } from './spending.ts';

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
  size: Workload[number] | 'exempt';
}

function sizeOf({
  tier,
  prompt,
  maxTokens,
}: Pick<StructuredRequest<unknown>, 'tier' | 'prompt' | 'maxTokens'>): Metered['size'] {
  return { tier, inputTokens: estimatePromptTokens(prompt), outputTokens: maxTokens };
}

async function metered<Result extends { usage: Usage }>(
  ctx: UserContext,
  { purpose, provider, errors, size }: Metered,
  call: () => Promise<Result>,
): Promise<Result> {
  if (inTransaction()) throw new Error('A provider must not be called inside a transaction');
  return withBudget(ctx, size, async (budget) => {
    const started = performance.now();
    async function record(usage: Usage, outcome: string): Promise<void> {
      const durationMs = Math.round(performance.now() - started);
      await recordCall(ctx, { ...usage, purpose, provider, outcome, durationMs }, budget.isPaid);
      await budget.spent(usage.costMicros);
    }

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
  });
}

export function streamText<For extends TextPurpose>(
  ctx: UserContext,
  purpose: For,
  request: Omit<ShapedRequest<For>, 'purpose'>,
): Promise<TextResult> {
  const model = providerOf(ctx, request.tier);
  return metered(ctx, { purpose, provider: model.name, errors: modelErrors, size: sizeOf(request) }, () =>
    streamFiltered(model, { ...request, purpose }),
  );
}

interface ValueCall<Value, For extends ValuePurpose> extends Omit<StructuredRequest<Value, For>, 'purpose'> {
  /** No cap stops it, as for a safety review. Its cost still counts. */
  isExempt?: boolean;
  /** Its name in the cost records, where one purpose is sold under several. */
  soldAs?: string;
}

export async function generateValue<Value, For extends ValuePurpose>(
  ctx: UserContext,
  purpose: For,
  { isExempt, soldAs = purpose, ...request }: ValueCall<Value, For>,
): Promise<Value> {
  const size = isExempt ? 'exempt' : sizeOf(request);
  const model = providerOf(ctx, request.tier);
  const meter = { purpose: soldAs, provider: model.name, errors: modelErrors, size };
  return (await metered(ctx, meter, () => model.structured({ ...request, purpose }))).value;
}

export async function drawImage(ctx: UserContext, purpose: string, request: ImageRequest): Promise<Buffer> {
  const meter = { purpose, provider: ctx.images.name, errors: imageErrors, size: 'picture' as const };
  return (await metered(ctx, meter, () => ctx.images.draw(request))).image;
}
