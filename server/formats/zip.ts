import { crc32, inflateRawSync } from 'node:zlib';
import { AppError } from '#server/platform/errors.ts';
import { hasSignature, tooLarge } from './bytes.ts';

export interface Archive {
  names: string[];
  sizeOf(name: string): number | undefined;
  read(name: string): Buffer | undefined;
}

interface Entry {
  isEncrypted: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

const maxEntries = 20_000;
const inZip64 = 0xffffffff;
const damaged = (): AppError => new AppError('files.archiveDamaged');

function findEnd(bytes: Buffer): number {
  const from = Math.max(0, bytes.length - 22 - 0xffff);
  const at = bytes.subarray(from).lastIndexOf('PK\x05\x06', undefined, 'latin1');
  return at < 0 ? -1 : from + at;
}

export function isZip(bytes: Buffer): boolean {
  return hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, 'PK\x05\x06');
}

/** Whether an archive follows something else, as when a card is appended to its picture. */
export function endsWithZip(bytes: Buffer): boolean {
  return bytes.length >= 22 && findEnd(bytes) === bytes.length - 22;
}

function findDirectory(bytes: Buffer): { start: number; count: number; shift: number } {
  const end = findEnd(bytes);
  if (end < 0) throw damaged();
  if (end >= 20 && hasSignature(bytes, 'PK\x06\x07', end - 20)) {
    const wide = (at: number): number => Number(bytes.readBigUInt64LE(at));
    const record = wide(end - 12);
    return { start: wide(record + 48), count: wide(record + 32), shift: 0 };
  }
  const start = end - bytes.readUInt32LE(end + 12);
  return { start, count: bytes.readUInt16LE(end + 10), shift: start - bytes.readUInt32LE(end + 16) };
}

/** Some writers put even small numbers in the ZIP64 extra field. */
function widen(entry: Entry, extra: Buffer): void {
  let at = 0;
  while (at + 4 <= extra.length && extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  for (const key of ['size', 'packedSize', 'offset'] as const) {
    if (entry[key] !== inZip64) continue;
    entry[key] = Number(extra.readBigUInt64LE(at + 4));
    at += 8;
  }
}

function readDirectory(bytes: Buffer): Map<string, Entry> {
  const { start, count, shift } = findDirectory(bytes);
  if (count > maxEntries) throw new AppError('files.archiveTooManyFiles', { params: { max: maxEntries } });
  const entries = new Map<string, Entry>();
  for (let index = 0, at = start; index < count; index++) {
    if (!hasSignature(bytes, 'PK\x01\x02', at)) throw damaged();
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const entry: Entry = {
      isEncrypted: (bytes.readUInt16LE(at + 8) & 1) === 1,
      method: bytes.readUInt16LE(at + 10),
      crc: bytes.readUInt32LE(at + 16),
      packedSize: bytes.readUInt32LE(at + 20),
      size: bytes.readUInt32LE(at + 24),
      offset: bytes.readUInt32LE(at + 42),
    };
    widen(entry, bytes.subarray(nameEnd, extraEnd));
    entry.offset += shift;
    const name = bytes.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/');
    entries.set(name.replace(/^\.?\//, '').normalize('NFC'), entry);
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}

function unpack(bytes: Buffer, { isEncrypted, method, crc, size, packedSize, offset }: Entry): Buffer {
  if (isEncrypted) throw new AppError('files.encrypted');
  if (!hasSignature(bytes, 'PK\x03\x04', offset)) throw damaged();
  const start = offset + 30 + bytes.readUInt16LE(offset + 26) + bytes.readUInt16LE(offset + 28);
  const packed = bytes.subarray(start, start + packedSize);
  // zlib stops at the declared size, so an entry that lies about it costs no more than an honest one.
  const content = method === 0 ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
  if (content.length !== size || crc32(content) !== crc) throw damaged();
  return content;
}

/** A read past the end of the file, or a stream that zlib refuses, means a damaged archive. */
function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof AppError ? error : damaged();
  }
}

/** Entries are unpacked when they are read, and never to more than `maxUnpacked` bytes in all. */
export function openZip(bytes: Buffer, maxUnpacked: number): Archive {
  const entries = orDamaged(() => readDirectory(bytes));
  const declared = [...entries.values()].reduce((sum, entry) => sum + entry.size, 0);
  if (declared > maxUnpacked) throw tooLarge('files.unpackedTooLarge', maxUnpacked);

  let spent = 0;
  return {
    names: [...entries.keys()],
    sizeOf: (name) => entries.get(name)?.size,
    read(name): Buffer | undefined {
      const entry = entries.get(name);
      if (!entry) return undefined;
      spent += Math.max(entry.size, Math.min(entry.packedSize, bytes.length));
      if (spent > maxUnpacked) throw tooLarge('files.unpackedTooLarge', maxUnpacked);
      return orDamaged(() => unpack(bytes, entry));
    },
  };
}
