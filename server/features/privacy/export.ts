import { Readable } from 'node:stream';
import { z } from 'zod';
import { exportRoom, exportsPerDay } from '#domain/accounts/limits.ts';
import { day } from '#domain/time.ts';
import { assertInBrowser } from '#server/features/accounts/index.ts';
import { readOriginal } from '#server/features/images/index.ts';
import { streamZip, type ZipEntry, type ZipSize } from '#server/formats/zip-stream.ts';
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

/** Pictures come last, so that only they are left out of a download that is full. */
async function* entriesOf(ctx: UserContext, written: Readonly<ZipSize>): AsyncGenerator<ZipEntry> {
  const pictures: { path: string; imageHash: string }[] = [];
  for await (const file of filesOf(ctx))
    if ('rows' in file) yield { path: file.path, pieces: jsonOf(file.rows) };
    else pictures.push(file);

  for (const [index, { path, imageHash }] of pictures.entries()) {
    if (written.bytes >= exportRoom.bytes || written.files >= exportRoom.files) {
      yield { path: 'pictures-left-out.json', pieces: jsonOf(pictures.slice(index)) };
      return;
    }
    const picture = await readOriginal(ctx, imageHash);
    if (picture) yield { path, pieces: [picture], isStored: true };
  }
}

export async function exportData(ctx: UserRequestContext): Promise<z.input<typeof dataExport>> {
  assertInBrowser(ctx.request);
  await enforce(ctx, downloads, ctx.user.id);
  const zip = streamZip((written) => entriesOf(ctx, written));
  return {
    fileName: `inyeon-${ctx.user.username}-${ctx.clock.today()}.zip`,
    contentType: 'application/zip',
    body: Readable.toWeb(Readable.from(zip, { objectMode: false })) as ReadableStream<Uint8Array>,
  };
}
