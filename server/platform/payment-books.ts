import { and, eq } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { mockPayments, tossPayments } from '#db/schema/billing/shop.ts';
import { only } from '#db/sql.ts';
import type { Books } from '#server/providers/payment/types.ts';

export function openBooks<Entry extends { id: string }>(db: Db, provider: 'mock' | 'toss'): Books<Entry> {
  const table = provider === 'mock' ? mockPayments : tossPayments;
  return {
    async add(payment) {
      await db.insert(table).values({ id: payment.id, payment }).onConflictDoNothing();
    },
    async change(id, change) {
      for (;;) {
        const before = only(await db.select().from(table).where(eq(table.id, id))).payment as Entry;
        const payment = change(before);
        if (payment === before) return payment;
        const unchanged = and(eq(table.id, id), eq(table.payment, before));
        const written = await db.update(table).set({ payment }).where(unchanged).returning({ id: table.id });
        if (written.length > 0) return payment;
      }
    },
  };
}
