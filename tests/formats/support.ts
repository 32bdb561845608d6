import { crc32, deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { documentText } from '#domain/novels/document.ts';
import { readManuscript, splitEpisodes } from '#server/formats/manuscripts/index.ts';
import { AppError } from '#server/platform/errors.ts';

export const json = (value: unknown) => Buffer.from(JSON.stringify(value));
export const base64 = (value: unknown) => json(value).toString('base64');

export function zip(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1, mtime: new Date(2020, 0, 1) }));
}

/** Rewrites the size that an archive declares for its first entry. */
export function declareSize(archive: Buffer, size: number) {
  archive.writeUInt32LE(size, archive.indexOf('PK\x01\x02') + 24);
  return archive;
}

export function chunk(type: string, ...parts: (string | Buffer)[]) {
  const body = Buffer.concat([type, ...parts].map((part) => Buffer.from(part)));
  const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  whole.writeUInt32BE(body.length - 4);
  whole.writeUInt32BE(crc32(body), whole.length - 4);
  return whole;
}

export function png({ before = [] as Buffer[], after = [] as Buffer[], side = 1 } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  const pixels = chunk('IDAT', deflateSync(Buffer.from([0, 128])));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...before,
    pixels,
    ...after,
    chunk('IEND'),
  ]);
}

export function docx(body: string, styles = '') {
  return zip({
    'word/document.xml': `<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles xmlns:w="w">${styles}</w:styles>`,
  });
}

export async function episodesOf(file: string | Buffer, fileName?: string) {
  const { paragraphs, starts } = await readManuscript(Buffer.from(file), { fileName });
  return splitEpisodes(paragraphs, starts);
}

export async function textsOf(file: string | Buffer, fileName?: string) {
  return (await episodesOf(file, fileName)).map(({ title, document }) => [title, documentText(document)]);
}

/** The code of the error that `read` throws. Any other kind of error fails the test. */
export async function refusal(read: () => unknown) {
  try {
    await read();
    return undefined;
  } catch (error) {
    if (error instanceof AppError) return error.code;
    throw error;
  }
}
