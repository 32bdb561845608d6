// This file also runs inside the commit that is compared, so it imports only what every release has.
import { sql } from 'drizzle-orm';
import { only, queryRows } from '#db/sql.ts';
import { fillConversation, smallTalk } from '#tests/support/chat.ts';
import { pathsOf } from './paths.ts';
import type { Server, Site, Visitor } from './site.ts';
import { talk } from './talk.ts';

/** A site whose pages are asked for. */
export interface Target {
  url: string;
  paths: Record<string, string[]>;
  visitors: Visitor[];
}

export const connections = 8;

/** Each visitor has more than a page of messages with the guide. */
export async function targetOf(site: Site, server: Server): Promise<Target> {
  const visitors = await site.visitors(connections);
  await Promise.all(visitors.map((visitor) => talk(server, visitor, '안녕')));
  for (const { id } of visitors) {
    const latest = sql`select id from conversations where user_id = ${id} order by last_message_at desc limit 1`;
    const chat = only(await queryRows<{ id: string }>(site.services.db, latest));
    await fillConversation(site.services, chat.id, smallTalk(50));
  }
  const paths = { ...(await pathsOf(site)), Home: ['/'], Chat: ['/chat/test'], Rankings: ['/rankings'] };
  return { url: server.url, paths, visitors };
}
