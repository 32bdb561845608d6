import { writeFileSync } from 'node:fs';
import { breakingChanges } from './breaking-changes.ts';
import { describeApi, manual, manualWithList, readFixture, writeFixture } from './describe-api.ts';

const contracts = describeApi();
const faults = breakingChanges(readFixture(), contracts);
if (faults.length > 0) {
  process.stderr.write(`Not updated, since these changes would break scripts:\n${faults.join('\n')}\n`);
  process.exitCode = 1;
} else {
  writeFixture(contracts);
  writeFileSync(manual, manualWithList());
}
