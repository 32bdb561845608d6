import { z } from 'zod';
import { line } from '#domain/schemas.ts';

/** A file as a procedure's input. `content` is its bytes, or base64 in a JSON request. Verbs check its size and kind. */
export const upload = z.object({
  name: line({ max: 255 }).default(''),
  content: z
    .union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)])
    .transform((content) =>
      typeof content === 'string'
        ? Buffer.from(content, 'base64')
        : Buffer.from(content.buffer, content.byteOffset, content.length),
    ),
});
export type Upload = z.output<typeof upload>;
