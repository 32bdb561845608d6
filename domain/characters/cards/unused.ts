import { z } from 'zod';

export const unusedKinds = ['field', 'entry', 'macro', 'decorator', 'asset', 'missing', 'dropped'] as const;

/**
 * What an import read and chats will not use. A `missing` asset is remote or not in the file, and what is `dropped` is
 * not kept. All the rest comes back in an export.
 */
export const unusedParts = z.array(
  z.object({
    kind: z.enum(unusedKinds),
    /** The first few of `count`. */
    names: z.array(z.string()),
    count: z.number(),
  }),
);
export type UnusedParts = z.output<typeof unusedParts>;
