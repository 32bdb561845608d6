import type { FileHandle } from 'node:fs/promises';
import { PassThrough, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { settlements } from '#db/schema/earnings/sales.ts';
import { settlementLimits } from '#domain/earnings/limits.ts';
import { minute } from '#domain/time.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Sheet } from '#server/formats/workbook.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { follow, openScratch } from '#server/platform/scratch.ts';
import { oneAtATime } from '#server/platform/shares.ts';
import { batchesOf, select, type RowFilter, type Selection } from '../rows.ts';
import { detailCells, detailColumns } from './details.ts';
import { authorSheet, summarySheet } from './totals.ts';

export const workbookFile = z.object({
  fileName: z.string(),
  contentType: z.string(),
  /** Nothing is made until it is read, and cancelling it ends the work. */
  body: z.custom<ReadableStream<Uint8Array>>(),
});
type WorkbookFile = z.input<typeof workbookFile>;

const exports: RateLimit = { name: 'settlement-workbook', hits: 10, windowMs: 10 * minute };

/** Reads one snapshot to disk first, so that a slow download holds no transaction open. */
async function write(
  ctx: UserContext,
  { month, ...narrowing }: RowFilter,
  selection: Selection,
  output: Writable,
  signal: AbortSignal,
): Promise<void> {
  const t = translator(ctx.locale);
  const wholeMonth = Object.values(narrowing).some(Boolean) ? undefined : month;
  async function readInto(file: FileHandle): Promise<Sheet[]> {
    for await (const batch of batchesOf(ctx, selection)) {
      signal.throwIfAborted();
      await file.appendFile(`${JSON.stringify(batch.map((row) => detailCells(t, row)))}\n`);
    }
    return [await summarySheet(ctx, t, selection), await authorSheet(ctx, t, selection, wholeMonth)];
  }

  const [rows, book] = [await openScratch(), await openScratch()];
  try {
    const snapshot = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;
    const totals = await oneAtATime(
      ctx,
      () => ctx.db.transaction(() => readInto(rows.writer), snapshot),
      signal,
    );
    const details = { name: t('settlements:workbook.details'), columns: detailColumns(t) };
    const writing = ctx.workers.run(
      'writeWorkbookFile',
      { rows: rows.reader, output: book.writer, sheets: [details, ...totals], timeZone: ctx.config.timeZone },
      { memberId: ctx.user.id, signal, handOver: [rows.reader, book.writer], ms: 15 * minute },
    );
    await pipeline(follow(book.reader, writing), output, { signal });
  } finally {
    await Promise.all([rows.close(), book.close()]);
  }
}

function streamOf(
  { log }: UserContext,
  produce: (output: Writable, signal: AbortSignal) => Promise<void>,
): ReadableStream<Uint8Array> {
  const output = new PassThrough();
  const cancelled = new AbortController();
  const chunks: AsyncIterator<Uint8Array, undefined> = output[Symbol.asyncIterator]();
  let work: Promise<void> | undefined;
  return new ReadableStream(
    {
      async pull(controller) {
        work ??= produce(output, cancelled.signal).catch((error: unknown) => {
          if (cancelled.signal.aborted) return;
          log.error({ error }, 'workbook failed');
          output.destroy(new Error('The workbook could not be written'));
        });
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel() {
        cancelled.abort();
        output.destroy();
        return work;
      },
    },
    { highWaterMark: 0 },
  );
}

async function exportRows(ctx: UserContext, filter: RowFilter, authorId?: string): Promise<WorkbookFile> {
  const selection = select(ctx, filter, authorId);
  await enforce(ctx, exports, ctx.user.id);
  const max = settlementLimits.workbookRows;
  if ((await ctx.db.$count(settlements, selection.condition)) > max)
    throw new AppError('settlements.tooManyRows', { status: 413, params: { max } });
  return {
    fileName: `${authorId ? '정산내역' : '전체_정산내역'}_${ctx.clock.today()}.xlsx`,
    contentType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    body: streamOf(ctx, (output, signal) => write(ctx, filter, selection, output, signal)),
  };
}

export function exportOwn(ctx: UserContext, filter: RowFilter): Promise<WorkbookFile> {
  return exportRows(ctx, filter, ctx.user.id);
}

/** It holds purchasers' emails, so it is logged. */
export async function exportAll(ctx: UserContext, filter: RowFilter): Promise<WorkbookFile> {
  const file = await exportRows(ctx, filter);
  await ctx.db.transaction(() => recordAdminAction(ctx, 'settlements.export', filter.month ?? 'all', filter));
  return file;
}
