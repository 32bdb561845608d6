type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export interface ZipEntry {
  path: string;
  pieces: Pieces;
  /** For what is compressed already. */
  isStored?: boolean;
}

export interface ZipSize {
  bytes: number;
  files: number;
}

/** What a ZIP without the 64-bit extension can count. fflate has none, and lets its counters wrap around. */
const mostInZip: ZipSize = { bytes: 2 ** 32 - 1, files: 2 ** 16 - 1 };

/**
 * Reads no further than its reader has got, and throws instead of ending a ZIP that would not open.
 * `entriesOf` can watch `written`, to stop in time.
 */
export async function* streamZip(
  entriesOf: (written: Readonly<ZipSize>) => AsyncIterable<ZipEntry>,
  most = mostInZip,
): AsyncGenerator<Uint8Array> {
  const { Zip, ZipDeflate, ZipPassThrough } = await import('fflate');
  const written: ZipSize = { bytes: 0, files: 0 };
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.bytes += chunk.length;
    ready.push(chunk);
  });
  function drain(entryBytes = 0): Uint8Array[] {
    if (Math.max(written.bytes, entryBytes) > most.bytes || written.files > most.files)
      throw new Error('Too much for one ZIP');
    return ready.splice(0);
  }

  for await (const { path, pieces, isStored } of entriesOf(written)) {
    const entry = isStored ? new ZipPassThrough(path) : new ZipDeflate(path);
    zip.add(entry);
    written.files++;
    for await (const piece of pieces) {
      entry.push(piece);
      yield* drain(entry.size);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* drain();
}
