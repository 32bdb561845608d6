import type { FileHandle } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import type { Style } from 'exceljs';

const styles = {
  // Marked as text, so that a title which begins with = is no formula even after its cell is edited.
  text: { numFmt: '@' },
  number: { numFmt: '#,##0' },
  /** Takes a fraction. */
  percent: { numFmt: '0%' },
  /** Takes milliseconds since 1970. */
  moment: { numFmt: 'yyyy-mm-dd hh:mm:ss' },
} satisfies Record<string, Partial<Style>>;

const headerStyle: Partial<Style> = {
  font: { bold: true },
  fill: { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFF4F2F4' } },
};

export type Cell = string | number | null;

export interface Column {
  header: string;
  kind: keyof typeof styles;
  width: number;
}

export interface Sheet {
  name: string;
  columns: Column[];
  batches: Iterable<Cell[][]> | AsyncIterable<Cell[][]>;
}

/** A cell has no time zone, so it is given the time that clocks show there. */
function wallClockIn(timeZone: string): (moment: number) => Date {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  // Formatting is slow, and clocks change only on a quarter of an hour.
  const quarter = 15 * 60_000;
  const offsets = new Map<number, number>();
  return (moment) => {
    const start = moment - (moment % quarter);
    const offset = offsets.get(start) ?? Date.parse(`${format.format(start).replace(' ', 'T')}Z`) - start;
    offsets.set(start, offset);
    return new Date(moment + offset);
  };
}

async function writeWorkbook(output: Writable, sheets: Sheet[], timeZone: string): Promise<void> {
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream: output, useStyles: true });
  workbook.creator = workbook.lastModifiedBy = 'Inyeon';
  const wallClock = wallClockIn(timeZone);

  for (const { name, columns, batches } of sheets) {
    const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
    sheet.columns = columns.map(({ header, width }) => ({ header, width }));
    sheet.getRow(1).eachCell((cell) => (cell.style = headerStyle));
    for await (const batch of batches) {
      for (const values of batch) {
        const row = sheet.addRow([]);
        columns.forEach(({ kind }, index) => {
          const value = values[index] ?? null;
          if (value === null) return;
          const cell = row.getCell(index + 1);
          // XML has no place for these two.
          if (typeof value === 'string') cell.value = value.replace(/[\uFFFE\uFFFF]/g, '');
          else cell.value = kind === 'moment' ? wallClock(value) : value;
          cell.style = styles[kind];
        });
        row.commit();
        // exceljs never waits for its zip, which takes several turns of the event loop for each small piece.
        // With fewer turns than this, the sheet's text piles up in memory.
        await setImmediate();
      }
    }
    sheet.commit();
  }
  await workbook.commit();
}

export interface WorkbookOrder {
  /** The first sheet's batches, as a line of JSON each. */
  rows: FileHandle;
  sheets: [Omit<Sheet, 'batches'>, ...Sheet[]];
  output: FileHandle;
  timeZone: string;
}

/** Writes a workbook whose first sheet is too long to hold in memory. It closes both files. */
export async function writeWorkbookFile({ rows, sheets, output, timeZone }: WorkbookOrder): Promise<void> {
  async function* batches(): AsyncGenerator<Cell[][]> {
    for await (const line of rows.readLines()) yield JSON.parse(line) as Cell[][];
  }
  const [first, ...others] = sheets;
  const stream = output.createWriteStream();
  try {
    await Promise.all([
      finished(stream),
      writeWorkbook(stream, [{ ...first, batches: batches() }, ...others], timeZone),
    ]);
  } finally {
    stream.destroy();
    await rows.close();
  }
}
