import { randomUUID } from 'node:crypto';
import { optionalField } from '#app/lib/action.server.ts';

/** The request id that the page gave the form, and the price accepted in `PriceDialog`. */
export function paymentOf(form: FormData): { requestId: string; quote: string | undefined } {
  return { requestId: optionalField(form, 'requestId') ?? randomUUID(), quote: optionalField(form, 'quote') };
}
