import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#server/platform/paths.ts';
import type { Target } from './target.ts';

export interface OtherCommit {
  name: string;
  /** Its own site, at the large one's scale. */
  serve(): Promise<Target & { stop(): Promise<unknown> }>;
  /** Runs its own benchmark of one case, which prints a table of its own. */
  run(benchCase: string): void;
}

/** Checks it out, installs and builds it, unless an earlier run in this folder has. */
export function checkOut(revision: string, parent: string, scale: number): OtherCommit {
  const git = (...args: string[]): string => execFileSync('git', args, { cwd: packagePath() }).toString();
  const name = git('rev-parse', '--short', '--verify', '--end-of-options', `${revision}^{commit}`).trim();
  const [cwd, folder] = [join(parent, name), join(parent, `${name}-data`)];
  const node = (...args: string[]): void => void execFileSync('node', args, { cwd, stdio: 'inherit' });
  mkdirSync(folder, { recursive: true });
  if (!existsSync(cwd)) {
    git('clone', '--quiet', '--no-checkout', '.', cwd);
    git('-C', cwd, 'checkout', '--quiet', '--detach', name);
  }
  node('--input-type=module', '-e', "(await import('./scripts/prepare.js')).installAndBuild()");
  for (const file of ['target.ts', 'other-site.ts'])
    copyFileSync(new URL(file, import.meta.url), join(cwd, 'bench/rig', file));

  return {
    name,
    run: (benchCase) => node('scripts/bench.js', benchCase, '--scale', String(scale), '--keep', folder),
    async serve() {
      const child = fork('bench/rig/other-site.ts', { cwd, execArgv: ['--import', 'tsx'] });
      const ended = once(child, 'exit');
      child.send({ folder, scale });
      const failed = ended.then(() => Promise.reject(new Error(`${name} did not start`)));
      const [target] = (await Promise.race([once(child, 'message'), failed])) as [Target];
      return { ...target, stop: () => (child.disconnect(), ended) };
    },
  };
}
