import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { roomMessages, roomReaders } from '#db/schema/author-room.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'author-chat/messages.json',
      rows: eachRow(db, roomMessages, eq(roomMessages.userId, user.id)),
    };
  },

  async erase({ db, user }) {
    for (const table of [roomMessages, roomReaders]) await db.delete(table).where(eq(table.userId, user.id));
  },
};
