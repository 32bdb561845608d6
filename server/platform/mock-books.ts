import { and, eq } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { mockPayments } from '#db/schema/billing/shop.ts';
import { only } from '#db/sql.ts';
import type { MockBooks, Payment } from '#server/providers/payment/types.ts';

export function createMockBooks(db: Db): MockBooks {
  return {
    async add(payment) {
      await db.insert(mockPayments).values({ id: payment.id, payment });
    },
    async change(id, change) {
      for (;;) {
        const before = only(await db.select().from(mockPayments).where(eq(mockPayments.id, id)))
          .payment as Payment;
        const payment = change(before);
        if (payment === before) return payment;
        const unchanged = and(eq(mockPayments.id, id), eq(mockPayments.payment, before));
        const written = await db
          .update(mockPayments)
          .set({ payment })
          .where(unchanged)
          .returning({ id: mockPayments.id });
        if (written.length > 0) return payment;
      }
    },
  };
}
