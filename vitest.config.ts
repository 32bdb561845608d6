import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** It replaces Node's own modules, so it cannot share them with other files. */
const isolated = ['tests/operations/durability.test.ts'];

/** With no earlier run to go by, Vitest starts the largest files first. These are short to read and long to run. */
const slow = /\/(rights|fuzz)\/|(backups?|margins|paid-text|restart|simulation)\.test/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number =>
      project.config.isolate ? 0 : slow.test(moduleId) ? 1 : 2;
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    // One more than there are cores, since a test often waits.
    maxWorkers: 3,
    // A process that a test starts lives for seconds, and would spend more on optimising its code than it gains.
    env: { TEST_NODE_FLAGS: '--liftoff-only --no-opt' },
    sequence: { sequencer: SlowFirst },
    unstubEnvs: true,
    // Node loads the built pages itself. Vitest's search for a source map overflows the stack on so large a file.
    server: { deps: { external: [/\/build\/server\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/cluster', 'tests/llama', 'tests/engines', ...isolated],
          // Loading the server and compiling the database take seconds, so each worker does that once.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
  },
});
