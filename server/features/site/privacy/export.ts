import { Readable } from 'node:stream';
import { z } from 'zod';
import { exportsPerDay } from '#domain/accounts/limits.ts';
import { day } from '#domain/time.ts';
import { assertInBrowser } from '#server/features/accounts/index.ts';
import { readOriginal } from '#server/features/base/index.ts';
import type { ZipEntry } from '#server/formats/zip.ts';
import type { UserContext, UserRequestContext } from '#server/platform/context.ts';
import type { ExportedFile } from '#server/platform/feature.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';

/** What every feature keeps about the member, each path once. */
export async function* filesOf(ctx: UserContext): AsyncGenerator<ExportedFile> {
  const seen = new Set<string>();
  for (const part of ctx.personalData)
    for await (const file of part.export?.(ctx) ?? []) {
      if (!seen.has(file.path)) yield file;
      seen.add(file.path);
    }
}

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

async function* entriesOf(ctx: UserContext): AsyncGenerator<ZipEntry> {
  for await (const file of filesOf(ctx)) {
    if ('rows' in file) {
      const content = Readable.toWeb(Readable.from(jsonOf(file.rows), { objectMode: false }));
      yield { path: file.path, content: content as ReadableStream<Uint8Array> };
      continue;
    }
    const content = await readOriginal(ctx, file.imageHash);
    if (content) yield { path: file.path, content, isStored: true };
  }
}

export async function exportData(ctx: UserRequestContext): Promise<z.input<typeof dataExport>> {
  assertInBrowser(ctx.request);
  await enforce(ctx, downloads, ctx.user.id);
  const { streamZip } = await import('#server/formats/zip.ts');
  return {
    fileName: `inyeon-${ctx.user.username}-${ctx.clock.today()}.zip`,
    contentType: 'application/zip',
    body: streamZip(entriesOf(ctx), ctx.clock.now()),
  };
}
