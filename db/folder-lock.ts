import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export class FolderInUseError extends Error {
  constructor(folder: string, pid: number) {
    super(
      `The embedded database in ${folder} is in use by process ${pid}. Stop that process first. ` +
        'To run several processes at once, set DATABASE_URL.',
    );
  }
}

/** Tells a process from a later one with the same id, as after a reboot. Linux only; elsewhere the id decides. */
function birthmark(pid: number): string {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
    return fields[0] === 'Z' ? 'dead' : (fields[19] ?? 'unknown');
  } catch {
    return 'unknown';
  }
}

function isAlive(pid: number, mark: string | undefined): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return false;
  }
  return [mark, 'unknown'].includes(birthmark(pid));
}

/**
 * Two processes on one PGlite folder silently lose commits. Each process files its own claim before it looks
 * for others, so two that start together can never both go ahead. Returns the function that unlocks.
 */
export function lockFolder(folder: string): () => void {
  const claims = `${folder}.lock`;
  const mine = `${process.pid}_${birthmark(process.pid)}_${randomUUID()}`;
  const withdraw = (claim: string): void => rmSync(join(claims, claim), { force: true });
  mkdirSync(claims, { recursive: true });
  writeFileSync(join(claims, mine), '');

  for (const claim of readdirSync(claims).filter((name) => name !== mine && /^\d+_/.test(name))) {
    const [pid, mark] = claim.split('_');
    if (isAlive(Number(pid), mark)) {
      withdraw(mine);
      throw new FolderInUseError(folder, Number(pid));
    }
    withdraw(claim);
  }
  return () => withdraw(mine);
}
