import { examine } from '#server/operations/doctor/examine.ts';
import { loadConfig } from '#server/platform/config.ts';
import { OperatorError } from '#server/platform/errors.ts';

const marks = { ok: 'ok  ', note: 'note', fault: 'FAIL' };

export async function doctor(): Promise<void> {
  let faults = 0;
  for await (const { subject, level, text } of examine(loadConfig())) {
    console.log(`${marks[level]} ${subject}: ${text}`);
    if (level === 'fault') faults++;
  }
  if (faults > 0) throw new OperatorError(`To fix: ${faults}.`);
  console.log('Nothing needs fixing.');
}
