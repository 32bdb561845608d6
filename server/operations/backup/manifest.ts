import { z } from 'zod';

/** Raise it only for a change that an older version would misread, and keep reading every earlier one. */
export const formatVersion = 1;

export const manifest = z.object({
  application: z.literal('inyeon'),
  formatVersion: z.int(),
  createdAt: z.string(),
  /** The times that name the migrations which shaped these tables. */
  migrations: z.array(z.int()).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  keyFingerprint: z.string().nullable(),
  /** The key that the site made for itself. One given as SECRET_KEY is never written. */
  secretKey: z.string().nullable(),
});
export type Manifest = z.output<typeof manifest>;

export const jobList = z.array(z.object({ name: z.string(), retries: z.int(), data: z.looseObject({}) }));

/** The last entry. Without it, the archive was cut short. */
export const ending = z.object({ files: z.int() });

export const entryNames = { manifest: 'manifest.json', jobs: 'jobs.json', ending: 'end.json' };
