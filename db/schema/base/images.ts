import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';

/** The pictures that this site has put in the file store. The sweep touches no other. */
export const storedImages = pgTable(
  'stored_images',
  {
    hash: text().primaryKey(),
    /** When it was last stored, and for whom. The row that will name it may not be written yet. */
    storedAt: moment().notNull(),
    storedFor: uuid(),
    /** What it takes of that member's quota. A picture that a model drew takes none. */
    uploadedBytes: integer().notNull().default(0),
    /** Null until it is an upload on show, and a model or a moderator has turned to it. */
    inspection: text({ enum: ['queued', 'flagged', 'passed', 'rejected'] }),
  },
  (table) => [index().on(table.storedFor)],
);
