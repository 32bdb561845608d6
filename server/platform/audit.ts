import type { SQL } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { queryRows } from '#db/sql.ts';
import { inTransaction } from '#db/transactions.ts';

export interface AuditCheck {
  /** What holds when it passes. */
  name: string;
  /** One row for each mismatch, described in a column named `fault`. */
  faults: SQL;
}

export interface AuditResult {
  name: string;
  faults: string[];
}

/** Reads one snapshot, so that it is exact while the site is running. */
export function runAudit(db: Db, checks: AuditCheck[]): Promise<AuditResult[]> {
  return db.transaction(
    async () => {
      const results: AuditResult[] = [];
      for (const { name, faults } of checks) {
        const rows = await queryRows<{ fault: string }>(db, faults);
        results.push({ name, faults: rows.map((row) => row.fault) });
      }
      return results;
    },
    // One that is already open has its snapshot.
    inTransaction() ? undefined : { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
