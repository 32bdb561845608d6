import { existsSync } from 'node:fs';
import { auditChecks } from '#server/features.ts';
import { runAudit } from '#server/platform/audit.ts';
import { loadConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/database.ts';
import { OperatorError } from '#server/platform/errors.ts';

const shownFaults = 20;

export async function audit(): Promise<void> {
  const config = loadConfig();
  // A mistyped folder must not pass as an empty, clean ledger.
  if ('folder' in config.database && !existsSync(config.database.folder)) {
    throw new OperatorError(
      `There is no database in ${config.dataDir}. Check DATA_DIR, or run \`inyeon migrate\`.`,
    );
  }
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
