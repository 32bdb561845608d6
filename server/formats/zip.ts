import { buffer } from 'node:stream/consumers';
import { configure, Uint8ArrayReader, ZipReader, ZipWriter, type FileEntry } from '@zip.js/zip.js';
import { AppError } from '#server/platform/errors.ts';
import { hasSignature, tooLarge } from './bytes.ts';

configure({ useWebWorkers: false });

export interface Archive {
  names: string[];
  sizeOf(name: string): number | undefined;
  read(name: string): Promise<Buffer | undefined>;
}

export interface ZipEntry {
  path: string;
  content: Uint8Array | ReadableStream<Uint8Array>;
  /** For what is compressed already. */
  isStored?: boolean;
}

const maxEntries = 20_000;
const damaged = (): AppError => new AppError('files.archiveDamaged');

function asDamaged(error: unknown): never {
  throw error instanceof AppError ? error : damaged();
}

export function isZip(bytes: Buffer): boolean {
  return hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, 'PK\x05\x06');
}

/** Whether an archive follows something else, as when a card is appended to its picture. */
export function endsWithZip(bytes: Buffer): boolean {
  return bytes.length >= 22 && hasSignature(bytes, 'PK\x05\x06', bytes.length - 22);
}

async function readDirectory(bytes: Buffer): Promise<Map<string, FileEntry>> {
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), { filenameEncoding: 'utf-8' });
  const entries = new Map<string, FileEntry>();
  let count = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (++count > maxEntries)
      throw new AppError('files.archiveTooManyFiles', { params: { max: maxEntries } });
    const name = entry.filename.replaceAll('\\', '/').replace(/^\.?\//, '');
    if (!entry.directory) entries.set(name.normalize('NFC'), entry);
  }
  return entries;
}

async function unpack(entry: FileEntry): Promise<Buffer> {
  if (entry.encrypted) throw new AppError('files.encrypted');
  const content = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  // Writing past the declared size throws, so an entry that lies about it costs no more than an honest one.
  const write = (piece: Uint8Array): void => {
    content.set(piece, filled);
    filled += piece.length;
  };
  await entry.getData(new WritableStream({ write }), { checkSignature: true });
  if (filled !== content.length) throw damaged();
  return content;
}

/** Entries are unpacked when they are read, and never to more than `maxUnpacked` bytes in all. */
export async function openZip(bytes: Buffer, maxUnpacked: number): Promise<Archive> {
  const entries = await readDirectory(bytes).catch(asDamaged);
  const declared = [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (declared > maxUnpacked) throw tooLarge('files.unpackedTooLarge', maxUnpacked);

  let spent = 0;
  return {
    names: [...entries.keys()],
    sizeOf: (name) => entries.get(name)?.uncompressedSize,
    async read(name): Promise<Buffer | undefined> {
      const entry = entries.get(name);
      if (!entry) return undefined;
      spent += Math.max(entry.uncompressedSize, Math.min(entry.compressedSize, bytes.length));
      if (spent > maxUnpacked) throw tooLarge('files.unpackedTooLarge', maxUnpacked);
      return unpack(entry).catch(asDamaged);
    },
  };
}

/** Takes entries no faster than the archive is read, and stops when it is cancelled. They keep their order. */
export function streamZip(
  entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>,
  date: Date,
): ReadableStream<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  // An EPUB's first entry may have no extra field.
  const zip = new ZipWriter(writable, { lastModDate: date, extendedTimestamp: false });
  async function fill(): Promise<void> {
    for await (const { path, content, isStored } of entries) {
      const isWhole = content instanceof Uint8Array;
      await zip.add(path, isWhole ? new Uint8ArrayReader(content) : content, {
        dataDescriptor: !isWhole,
        ...(isStored && { level: 0 }),
      });
    }
    await zip.close();
  }
  fill()
    .catch((error: unknown) => writable.abort(error))
    .catch(() => undefined);
  return readable;
}

/** Text is compressed, and bytes are stored as they are. A fixed date makes the same content the same file. */
export function zipOf(files: (readonly [path: string, content: string | Uint8Array])[]): Promise<Buffer> {
  const entries = files.map(([path, content]) =>
    typeof content === 'string' ? { path, content: Buffer.from(content) } : { path, content, isStored: true },
  );
  return buffer(streamZip(entries, new Date(2000, 0, 1)));
}
