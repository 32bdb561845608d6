import { useEffect, useRef } from 'react';
import { useForm, type FormHandle } from '#app/ui/use-form.ts';
import type { Order } from './types.ts';

/**
 * One step of a purchase. On a page its action redirects to the next step. In the dialog, which passes `onOrder`
 * and sends `inline`, the action answers with the order and the page underneath stays as it is.
 */
export function useStep(onOrder?: (order: Order) => void): FormHandle {
  // The page under the dialog has refusals of its own, which `inline` tells apart.
  const form = useForm({ inPlace: true, hidden: onOrder && { inline: '' } });
  const { fetcher } = form;
  const handled = useRef<Order>();
  const order = (fetcher.data as { order?: Order } | undefined)?.order;

  useEffect(() => {
    if (!order || order === handled.current) return;
    handled.current = order;
    onOrder?.(order);
  }, [order, onOrder]);

  return { ...form, failure: fetcher.state === 'submitting' ? undefined : form.failure };
}
