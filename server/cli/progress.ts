import type { Progress } from '#server/operations/progress.ts';

/** On standard error: one line that a terminal redraws, or in a log, a line every few seconds. */
export function printProgress(): Progress {
  const { stderr } = process;
  const everyMs = stderr.isTTY ? 100 : 5000;
  return (label, total) => {
    const state = { done: 0, shownAt: performance.now() };
    const count = (value: number): string => value.toLocaleString('en');
    function show(last: boolean): void {
      const line = `${label}: ${count(state.done)}${total && !last ? ` of ${count(total)}` : ''}`;
      stderr.write(stderr.isTTY ? `\r\x1b[K${line}${last ? '\n' : ''}` : `${line}\n`);
      state.shownAt = performance.now();
    }
    if (stderr.isTTY) show(false);
    return {
      advance(steps = 1) {
        state.done += steps;
        if (performance.now() - state.shownAt >= everyMs) show(false);
      },
      finish: () => show(true),
    };
  };
}
