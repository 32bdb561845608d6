import { parseFormData } from '@remix-run/form-data-parser';
import { json, type TypedResponse } from '@remix-run/node';
import { z } from 'zod';
import { fieldsOf } from '#domain/base/drafts.ts';
import { formLimits } from '#domain/bodies.ts';
import type { Failure } from '#domain/failure.ts';
import { redirectWithFlash } from './flash.server.ts';
import { loginRedirect } from './session.server.ts';

/** A refused submission, with what was typed so that the form can show it again. */
export interface Rejection {
  failure: Failure;
  values: Record<string, string>;
}

/** The failure that a procedure threw. Anything else is a bug or a response, and goes on up. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Error && 'failure' in error) return error.failure as Failure;
  throw error;
}

/** Wraps a loader's calls: a guest goes to sign in, a failure with a `url` leads there, and any other becomes the error page. */
export async function load<Data>(request: Request, read: () => Promise<Data>): Promise<Data> {
  try {
    return await read();
  } catch (error) {
    const { status, message, url } = failureOf(error);
    if (url) throw await redirectWithFlash(url, message, 'info');
    throw status === 401 ? loginRedirect(request) : json({ message }, { status });
  }
}

/** For an action to throw, when it refuses a form itself. */
export function refusal(failure: Failure): Error {
  return Object.assign(new Error(failure.message), { failure });
}

const writer = z.object({ id: z.uuid(), sequence: z.int() });
const draftOrigin = z.object({ baseVersion: z.int(), writer, continues: writer.optional() });

/** Which autosave a scripted `DraftForm` came from. */
export function originOf(form: FormData): z.output<typeof draftOrigin> | undefined {
  try {
    return draftOrigin.parse(JSON.parse(field(form, 'draftOrigin')));
  } catch {
    return undefined;
  }
}

/** Tells the browser that it may forget the form's draft. The page's script reads it. */
function withReceipt<Result>(result: Result, form: FormData): Result {
  const by = originOf(form)?.writer;
  if (!by) return result;
  const response = result instanceof Response ? result : json(result ?? null);
  if (response.status < 400)
    response.headers.append(
      'Set-Cookie',
      `inyeon_sent=${by.id}.${by.sequence}; Path=/; Max-Age=600; SameSite=Lax`,
    );
  return response as Result;
}

/** Read as it arrives. One that cannot be read counts as empty. */
export function formOf(request: Request): Promise<FormData> {
  return parseFormData(request, formLimits).catch(() => new FormData());
}

/** Wraps an action. A failure is returned, not thrown, even when the sign-in has lapsed, so that no text is lost. */
export async function act<Result>(
  request: Request,
  write: (form: FormData) => Promise<Result>,
): Promise<Result | TypedResponse<Rejection>> {
  const form = await formOf(request);
  const values = fieldsOf(form);
  try {
    return withReceipt(await write(form), form);
  } catch (error) {
    const failure = failureOf(error);
    return json({ failure, values }, { status: failure.status });
  }
}

/** A text field, or '' when the form has none. */
export function field(form: FormData | URLSearchParams, name: string): string {
  const value = form.get(name);
  return typeof value === 'string' ? value : '';
}

/** A field that may be left empty. */
export function optionalField(form: FormData | URLSearchParams, name: string): string | undefined {
  return field(form, name) || undefined;
}

/** Which page of a list the address asks for. */
export function cursorOf(request: Request): { cursor: string | undefined } {
  return { cursor: optionalField(new URL(request.url).searchParams, 'cursor') };
}

/** A number as people type it, full-width digits included. What is no number is left for the procedure to refuse. */
export function numberField(form: FormData, name: string): number {
  const typed = field(form, name).normalize('NFKC').replaceAll(',', '').trim();
  return typed === '' ? Number.NaN : Number(typed);
}

/** The files chosen in a file input, as a procedure takes them. */
export function uploadsOf(form: FormData, name: string): Promise<{ name: string; content: Uint8Array }[]> {
  const files = form
    .getAll(name)
    .filter((value): value is File => typeof value !== 'string' && Boolean(value.name));
  return Promise.all(
    files.map(async (file) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) })),
  );
}

/** The id that makes sending the form again safe. */
export function requestOf(form: FormData): { requestId: string | undefined } {
  return { requestId: optionalField(form, 'requestId') };
}
