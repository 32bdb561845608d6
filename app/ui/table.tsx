import { clsx } from 'clsx';
import type { Key, ReactElement, ReactNode } from 'react';

interface TableProps<Row> {
  label: string;
  columns: readonly { header: string; cell: (row: Row) => ReactNode; numeric?: boolean }[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
}

/** For admin pages. It scrolls sideways when narrow, by keyboard too. */
export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>): ReactElement {
  return (
    <div
      role="region"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-card border bg-surface"
    >
      <table className="w-full text-left text-sm">
        <caption className="sr-only">{label}</caption>
        <thead className="bg-fill text-text-2">
          <tr>
            {columns.map(({ header, numeric }) => (
              <th
                key={header}
                scope="col"
                className={clsx('px-4 py-3 font-semibold whitespace-nowrap', numeric && 'text-right')}
              >
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)} className="border-t">
              {columns.map(({ header, cell, numeric }) => (
                <td key={header} className={clsx('px-4 py-3', numeric && 'text-right tabular-nums')}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
