import { second } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { within } from '#server/platform/deadline.ts';

/** Stops in good order on SIGTERM and SIGINT. If that hangs, as on a lost database, other processes release what this one held. */
export function stopOnSignal({ config, log }: Services, stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  // A terminal and npm can each deliver the same signal.
  const onSignal = (): void => {
    stopping ??= within(config.stopGraceMs + 15 * second, stop()).then(
      () => process.exit(0),
      (error: unknown) => {
        log.error({ error }, 'stopping failed');
        process.exit(1);
      },
    );
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}
