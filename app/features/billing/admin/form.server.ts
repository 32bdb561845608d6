import type { ActionFunctionArgs, TypedResponse } from '@remix-run/node';
import { act, field, numberField, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import type { Wording } from '#domain/billing/pricing.ts';
import { locales } from '#domain/locale.ts';

/** Runs an admin's change, and comes back to the same page with the message or the undo that it returns, if any. */
export function change(
  { request, context }: ActionFunctionArgs,
  write: (form: FormData) => Promise<string | { undoId?: string } | undefined> | Promise<void>,
): Promise<TypedResponse<Rejection>> {
  const { pathname, search } = new URL(request.url);
  return act(request, async (form) => {
    const result = await write(form);
    const saved = context.t('billingAdmin:saved');
    return typeof result === 'object'
      ? redirectWithUndo(pathname + search, saved, result)
      : redirectWithFlash(pathname + search, result ?? saved);
  });
}

export function numbersOf<Name extends string>(form: FormData, ...names: Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, numberField(form, name)])) as Record<Name, number>;
}

export function numberOrNull(form: FormData, name: string): number | null {
  return field(form, name).trim() === '' ? null : numberField(form, name);
}

export function wordingOf(form: FormData, name: string): Wording {
  return Object.fromEntries(locales.map((locale) => [locale, field(form, `${name}.${locale}`)])) as Wording;
}

export function listOf(form: FormData, name: string, separator: RegExp): string[] {
  return field(form, name)
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function listingOf(
  form: FormData,
): Record<'id' | 'priceId' | 'testPriceId', string> & { isActive: boolean } & Record<
    'priceWon' | 'priceCents' | 'displayOrder',
    number
  > {
  return {
    id: field(form, 'rowId'),
    priceId: field(form, 'priceId'),
    testPriceId: field(form, 'testPriceId'),
    isActive: form.has('isActive'),
    ...numbersOf(form, 'priceWon', 'priceCents', 'displayOrder'),
  };
}

export function giftOf(form: FormData): { requestId: string; recipients: string[]; reason: string } {
  return {
    requestId: field(form, 'rowId'),
    recipients: listOf(form, 'recipients', /[\s,;，、]/),
    reason: field(form, 'reason'),
  };
}
