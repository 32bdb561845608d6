import { TRPCError } from '@trpc/server';
import { ZodError, type core } from 'zod';
import { isDatabaseAway } from '#db/connection.ts';
import type { Failure } from '#domain/failure.ts';
import type { Locale } from '#domain/locale.ts';
import { FileStoreAway } from '#server/providers/files/types.ts';
import { AppError, isDiskFull } from './errors.ts';
import { findText, translator, type TextParams } from './i18n.ts';

function findErrorText(locale: Locale, code: string, params?: TextParams): string | undefined {
  return /^\w+\.\w+$/.test(code) ? findText(locale, code.replace('.', ':errors.'), params) : undefined;
}

/** The text for an error code, including one that was stored with a failed job. */
export function errorText(locale: Locale, code: string, params?: TextParams): string {
  return findErrorText(locale, code, params) ?? translator(locale)('server:errors.unexpected');
}

/** A schema may give an error code as its message. Any other issue is described by its kind. */
export function issueText(locale: Locale, issue: core.$ZodIssue): string {
  const t = translator(locale);
  const own = findErrorText(locale, issue.message);
  if (own) return own;
  switch (issue.code) {
    case 'too_small': {
      const min = Number(issue.minimum);
      if (issue.origin === 'string')
        return min === 1 ? t('server:input.required') : t('server:input.tooShort', { min });
      return t(issue.origin === 'array' ? 'server:input.tooFew' : 'server:input.tooSmall', { min });
    }
    case 'too_big': {
      const max = Number(issue.maximum);
      if (issue.origin === 'string') return t('server:input.tooLong', { max });
      return t(issue.origin === 'array' ? 'server:input.tooMany' : 'server:input.tooBig', { max });
    }
    case 'invalid_type':
      if (issue.message.endsWith('undefined')) return t('server:input.required');
      return t(
        ['number', 'int'].includes(issue.expected) ? 'server:input.wholeNumber' : 'server:input.malformed',
      );
    case 'invalid_value':
      return t('server:input.notAChoice');
    default:
      return t('server:input.malformed');
  }
}

/** A feature names its inputs under `fields` in its own namespace. */
function labelOf(locale: Locale, feature: string, path: string): string | undefined {
  const name = path.split('.').findLast((part) => !/^\d+$/.test(part)) ?? '';
  return findText(locale, `${feature}:fields.${name}`);
}

function describeIssues(locale: Locale, { issues }: ZodError, feature: string): Failure {
  const fields: Failure['fields'] = {};
  for (const issue of issues) fields[issue.path.join('.')] ??= issueText(locale, issue);
  const [path = '', problem = ''] = Object.entries(fields)[0] ?? [];
  const label = labelOf(locale, feature, path) ?? path;
  return {
    code: 'server.invalidInput',
    message: label ? `${label}: ${problem}` : problem,
    status: 400,
    fields,
  };
}

/** An error's text, with the words that it refuses. */
export function faultText(locale: Locale, { code, details: { params, phrase } }: AppError): string {
  const rule = errorText(locale, code, params);
  return phrase ? translator(locale)('safety:quoted', { phrase, rule }) : rule;
}

function describeAppError(locale: Locale, error: AppError, feature = ''): Failure {
  const {
    status = 400,
    field,
    labelKey,
    others = [],
    phrase,
    quote,
    url,
    helpLine,
    removals,
  } = error.details;
  const fields: Failure['fields'] = {};
  for (const fault of [error, ...others]) {
    if (fault.details.field) fields[fault.details.field] = faultText(locale, fault);
  }
  const label =
    phrase && field && ((labelKey && findText(locale, labelKey)) ?? labelOf(locale, feature, field));
  const text = faultText(locale, error);
  return {
    code: error.code,
    message: label ? `${label}: ${text}` : text,
    status,
    fields,
    phrase,
    quote,
    url,
    helpLine,
    removals,
  };
}

/** The database or the file store is away, through no fault of the request. */
export function isPassingOutage(error: unknown): boolean {
  return isDatabaseAway(error) || (error instanceof TRPCError ? error.cause : error) instanceof FileStoreAway;
}

/** The one place where anything thrown becomes what a caller is told. An unknown error's own message never is. */
export function describeFailure(locale: Locale, error: unknown, procedurePath = ''): Failure {
  const cause = error instanceof TRPCError ? error.cause : error;
  const [feature = ''] = procedurePath.split('.');
  if (cause instanceof AppError) return describeAppError(locale, cause, feature);
  if (isDiskFull(error)) return describeAppError(locale, new AppError('server.diskFull', { status: 503 }));
  if (!(error instanceof TRPCError) || error.code === 'INTERNAL_SERVER_ERROR') {
    const failure = isPassingOutage(error)
      ? new AppError('server.unavailable', { status: 503 })
      : new AppError('server.unexpected', { status: 500 });
    return describeAppError(locale, failure);
  }
  if (cause instanceof ZodError) return describeIssues(locale, cause, feature);
  if (error.code === 'NOT_FOUND')
    return describeAppError(locale, new AppError('server.notFound', { status: 404 }));
  if (error.code === 'PAYLOAD_TOO_LARGE')
    return describeAppError(locale, new AppError('server.tooLarge', { status: 413 }));
  return describeAppError(locale, new AppError('server.badRequest'));
}

/** Worth a line in the log, since only the operator can mend it. */
export function isOurFault({ code }: Failure): boolean {
  return ['server.unexpected', 'server.unavailable', 'server.diskFull'].includes(code);
}
