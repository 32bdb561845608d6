import { useFetcher, type FetcherWithComponents } from '@remix-run/react';
import { useEffect, useRef } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import type { Order } from './types.ts';

type Answer = Partial<Rejection> & { order?: Order };

export interface Step extends Partial<Rejection> {
  fetcher: FetcherWithComponents<unknown>;
  pending: boolean;
}

/**
 * One form of a purchase. On a page its action redirects to the next step. In the dialog, which passes `onOrder`
 * and sends `inline`, the action answers with the order and the page underneath stays as it is.
 */
export function useStep(onOrder?: (order: Order) => void): Step {
  const fetcher = useFetcher();
  const posted = useActionResult<Answer>();
  const answer = (fetcher.data ?? (onOrder ? undefined : posted)) as Answer | undefined;
  const handled = useRef<Order>();
  const order = answer?.order;

  useEffect(() => {
    if (!order || order === handled.current) return;
    handled.current = order;
    onOrder?.(order);
  }, [order, onOrder]);

  const pending = fetcher.state !== 'idle';
  return {
    fetcher,
    pending,
    failure: fetcher.state === 'submitting' ? undefined : answer?.failure,
    values: answer?.values,
  };
}
