import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { Link } from '#app/ui/link.tsx';
import { OrderStateBadge } from './order-state.tsx';
import type { Order } from './types.ts';
import { useWording } from './use-wording.ts';

export function PaymentList({ orders }: { orders: Order[] }): ReactElement {
  const format = useFormat();
  const wording = useWording();
  return (
    <ul className="divide-y">
      {orders.map((order) => (
        <li key={order.id}>
          <Link to={`/payment-history/${order.id}`} className="flex items-center gap-3 py-3.5">
            <span className="min-w-0 flex-1">
              <span className="block font-semibold">{wording.product(order.product)}</span>
              <span className="block type-small text-text-3">
                {format.dateTime(order.paidAt ?? order.createdAt)}
              </span>
            </span>
            <span className="grid justify-items-end gap-1 font-semibold">
              {format.money(order.amount, order.currency)}
              <OrderStateBadge state={order.state} />
            </span>
            <ChevronRight size={18} className="text-text-3" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
