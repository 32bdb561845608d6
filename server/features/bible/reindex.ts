import { inArray } from 'drizzle-orm';
import { bibleEntries, biblePassages } from '#db/schema/bible/bible.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { defineReindexing } from '#server/features/ai/index.ts';
import { lockBible } from './passages.ts';
import { indexedText } from './store.ts';

export const reindexNovels = defineReindexing({
  name: 'reindex-novels',
  scopes: novels.id,
  lock: lockBible,
  async textsOf({ db }, ids) {
    const passages = await db.select().from(biblePassages).where(inArray(biblePassages.id, ids));
    const entries = await db.select().from(bibleEntries).where(inArray(bibleEntries.id, ids));
    return [
      ...passages.map(({ id, text }) => ({ id, text })),
      ...entries.map((entry) => ({ id: entry.id, text: indexedText(entry) })),
    ];
  },
});
