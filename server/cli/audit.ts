import { auditChecks } from '#server/features.ts';
import { runAudit } from '#server/platform/audit.ts';
import { loadConfig } from '#server/platform/config.ts';
import { assertDatabaseExists, openDatabase } from '#server/platform/database.ts';
import { OperatorError } from '#server/platform/errors.ts';

const shownFaults = 20;

export async function audit(): Promise<void> {
  const config = loadConfig();
  assertDatabaseExists(config);
  const connection = await openDatabase(config);
  const results = await runAudit(connection.db, auditChecks).finally(() => connection.close());

  for (const { name, faults } of results) {
    console.log(`${faults.length === 0 ? 'ok  ' : 'FAIL'} ${name}`);
    for (const fault of faults.slice(0, shownFaults)) console.log(`       ${fault}`);
    if (faults.length > shownFaults) console.log(`       and ${faults.length - shownFaults} more`);
  }
  const mismatches = results.reduce((sum, result) => sum + result.faults.length, 0);
  if (mismatches > 0) throw new OperatorError(`The audit failed. Mismatches: ${mismatches}.`);
  console.log('The audit is clean.');
}
