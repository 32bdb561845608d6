import { initTRPC, TRPCError, type TRPC_ERROR_CODE_KEY } from '@trpc/server';
import { bodyLimits } from '#domain/bodies.ts';
import type { Failure } from '#domain/failure.ts';
import { defaultLocale } from '#domain/locale.ts';
import { hasRole, type Role } from '#domain/roles.ts';
import { minute, second } from '#domain/time.ts';
import type { RequestContext } from './context.ts';
import { AppError } from './errors.ts';
import { describeFailure, isOurFault } from './failures.ts';
import { enforce, type RateLimit } from './rate-limit.ts';

const codesByStatus: Record<number, TRPC_ERROR_CODE_KEY> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  402: 'PAYMENT_REQUIRED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  413: 'PAYLOAD_TOO_LARGE',
  429: 'TOO_MANY_REQUESTS',
  503: 'SERVICE_UNAVAILABLE',
};

/** What every procedure throws, in process and over HTTP alike. */
class ProcedureError extends TRPCError {
  constructor(readonly failure: Failure) {
    super({ code: codesByStatus[failure.status] ?? 'INTERNAL_SERVER_ERROR', message: failure.message });
  }
}

export interface Meta {
  access?: 'guest' | Role;
  /** Lists it in docs/api.md, and so promises scripts that it keeps working. */
  description?: string;
  /** The most that a request for it may carry, where the usual megabyte is too little. */
  bodyBytes?: number;
}

export const takesLongText: Meta = { bodyBytes: bodyLimits.longTextBytes };

/** With room for base64, and for the rest of the input. */
export function takesFile(bytes: number): Meta {
  return { bodyBytes: Math.ceil((bytes * 4) / 3) + bodyLimits.usualBytes };
}

const t = initTRPC
  .context<RequestContext>()
  .meta<Meta>()
  .create({
    isDev: false,
    sse: {
      ping: { enabled: true, intervalMs: 15 * second },
      client: { reconnectAfterInactivityMs: 40 * second },
    },
    errorFormatter({ shape, error, ctx, path }) {
      const failure =
        error instanceof ProcedureError
          ? error.failure
          : describeFailure(ctx?.locale ?? defaultLocale, error, path);
      return { ...shape, message: failure.message, data: { ...shape.data, failure } };
    },
  });

const mutations: RateLimit = { name: 'mutations', hits: 240, windowMs: minute };

const base = t.procedure
  .use(async ({ ctx, path, next }) => {
    const result = await next();
    if (result.ok) return result;
    const failure = describeFailure(ctx.locale, result.error, path);
    if (isOurFault(failure))
      ctx.log.error({ error: result.error.cause ?? result.error, path }, 'procedure failed');
    throw new ProcedureError(failure);
  })
  .use(async ({ ctx, type, next, getRawInput }) => {
    // A revoked token must not quietly turn a script into a guest.
    if (ctx.request.bearer !== undefined && !ctx.user) throw new AppError('server.badToken', { status: 401 });
    if (type === 'mutation') await enforce(ctx, mutations, ctx.user?.id ?? ctx.request.ip);
    const { uploads } = ctx;
    return uploads
      ? next({ getRawInput: async () => ({ ...Object(await getRawInput()), ...uploads }) })
      : next();
  });

export const router = t.router;

/** Open to guests. */
export const publicProcedure = base.meta({ access: 'guest' });

/** The default: the caller is signed in. */
export const procedure = base.meta({ access: 'reader' }).use(({ ctx, meta, next }) => {
  if (!ctx.user) throw new AppError('server.loginRequired', { status: 401 });
  const role = meta?.access ?? 'reader';
  if (role !== 'guest' && !hasRole(ctx.user, role)) throw new AppError('server.forbidden', { status: 403 });
  return next({ ctx: { user: ctx.user } });
});

/** For a signed-in user who has this role. */
export function procedureFor(role: Role): typeof procedure {
  return procedure.meta({ access: role });
}
