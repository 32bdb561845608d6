import { megabyte } from '#domain/bodies.ts';
import { AppError, type ErrorCode } from '#server/platform/errors.ts';

export function toBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** `signature` holds one byte in each character. */
export function hasSignature(bytes: Buffer, signature: string, at = 0): boolean {
  return bytes.toString('latin1', at, at + signature.length) === signature;
}

export function tooLarge(code: ErrorCode, maxBytes: number, field?: string): AppError {
  return new AppError(code, { status: 413, field, params: { max: maxBytes / megabyte } });
}

export function checkFileSize(size: number, maxBytes: number, field?: string): void {
  if (size === 0) throw new AppError('files.empty', { field });
  if (size > maxBytes) throw tooLarge('files.tooLarge', maxBytes, field);
}
