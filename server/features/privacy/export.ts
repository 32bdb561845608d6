import { Readable } from 'node:stream';
import { z } from 'zod';
import { exportsPerDay } from '#domain/accounts/limits.ts';
import { day } from '#domain/time.ts';
import { assertInBrowser } from '#server/features/accounts/index.ts';
import { readOriginal } from '#server/features/images/index.ts';
import type { UserContext, UserRequestContext } from '#server/platform/context.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { filesOf } from './files.ts';

export const dataExport = z.object({
  fileName: z.string(),
  contentType: z.string(),
  body: z.custom<ReadableStream<Uint8Array>>(),
});

const downloads: RateLimit = { name: 'data-export', hits: exportsPerDay, windowMs: day };
const pieceLength = 64 * 1024;

/** A JSON array with a row on each line. */
async function* jsonOf(rows: Iterable<object> | AsyncIterable<object>): AsyncGenerator<Uint8Array> {
  let piece = '[';
  let separator = '\n';
  for await (const row of rows) {
    piece += separator + JSON.stringify(row);
    separator = ',\n';
    if (piece.length < pieceLength) continue;
    yield Buffer.from(piece);
    piece = '';
  }
  yield Buffer.from(`${piece}\n]\n`);
}

/** Reads no further than the download has got. */
async function* zipOf(ctx: UserContext): AsyncGenerator<Uint8Array> {
  const { Zip, ZipDeflate, ZipPassThrough } = await import('fflate');
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const file of filesOf(ctx)) {
    const picture = 'imageHash' in file ? await readOriginal(ctx, file.imageHash) : undefined;
    const pieces = 'rows' in file ? jsonOf(file.rows) : picture && [picture];
    if (!pieces) continue;
    const entry = picture ? new ZipPassThrough(file.path) : new ZipDeflate(file.path);
    zip.add(entry);
    for await (const piece of pieces) {
      entry.push(piece);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

export async function exportData(ctx: UserRequestContext): Promise<z.input<typeof dataExport>> {
  assertInBrowser(ctx.request);
  await enforce(ctx, downloads, ctx.user.id);
  return {
    fileName: `inyeon-${ctx.user.username}-${ctx.clock.today()}.zip`,
    contentType: 'application/zip',
    body: Readable.toWeb(Readable.from(zipOf(ctx), { objectMode: false })) as ReadableStream<Uint8Array>,
  };
}
