import { decode } from '#server/platform/decode.ts';
import { AppError } from '#server/platform/errors.ts';

export function decodeText(bytes: Buffer): string {
  const text = decode(bytes);
  if (text === undefined) throw new AppError('files.unknownEncoding');
  return text;
}
