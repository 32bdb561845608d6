import { megabyte } from '#domain/bodies.ts';

export const cardLimits = {
  fileBytes: 50 * megabyte,
  textBytes: 2 * megabyte,
  unpackedBytes: 200 * megabyte,
  pixels: 40_000_000,
  depth: 64,
  assets: 10_000,
} as const;
