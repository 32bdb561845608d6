/** One line of the table. */
export interface Result {
  case: string;
  measured: string;
  baseline: string;
  target: string;
  /** Left out for a figure with no target. */
  holds?: boolean;
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);
export const p95 = (values: number[]): number => percentile(values, 0.95);
export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const percent = (share: number): string => `${(100 * share).toFixed(share < 0.2 ? 1 : 0)}%`;
export const perSecond = (rate: number): string => `${rate.toFixed(0)}/s`;

/** As a Markdown table. */
export function tableOf(results: Result[]): string {
  const verdict = (holds?: boolean): string => (holds === undefined ? '' : holds ? 'yes' : 'NO');
  const header = ['Case', 'Measured', 'Baseline', 'Target', 'Holds'];
  const rows = results.map((row) => [row.case, row.measured, row.baseline, row.target, verdict(row.holds)]);
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
