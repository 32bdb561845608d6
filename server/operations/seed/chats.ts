import { asc, eq, sql } from 'drizzle-orm';
import { messages } from '#db/schema/chat/chat.ts';
import { queryRows } from '#db/sql.ts';
import { indexItems } from '#server/features/ai/index.ts';
import { idOf, inStretches, pick, skewed, type Sowing } from './sowing.ts';
import { characterLines, topics, userLines } from './words.ts';

const messagesInChat = 20;
// The index is some twenty times the size of the messages, and would take most of the time.
const indexedOneIn = 20;

async function indexSome(sowing: Sowing, chats: number): Promise<void> {
  const { db } = sowing;
  const chosen = await queryRows<{ id: string }>(
    db,
    sql`select ${idOf('chat', sql`n`)} as id from generate_series(1, ${chats}::int, ${indexedOneIn}::int) n`,
  );
  const stage = sowing.progress('Chats indexed for recall', chosen.length);
  for (const chat of chosen) {
    const { id, seq: position, sender: speaker, createdAt: at, text } = messages;
    const items = await db
      .select({ id, position, speaker, at, text })
      .from(messages)
      .where(eq(messages.conversationId, chat.id))
      .orderBy(asc(position));
    await indexItems(sowing, chat.id, items);
    stage.advance();
  }
  stage.finish();
}

/** Every second member has one chat, with a public character, a popular one more often. */
export async function sowChats(sowing: Sowing): Promise<void> {
  const { db, sizes, now } = sowing;
  const chats = Math.ceil(sizes.messages / messagesInChat);
  const publicOne = sql`5 * (${skewed(Math.floor(sizes.characters / 5))} - 1) + 1`;
  await inStretches(sowing, 'Chats', chats, (numbers) => [
    sql`with begun as (
        insert into conversations (is_main, id, user_id, character_id, last_seq, last_message_at, ai_notice_at, created_at)
        select true, ${idOf('chat', sql`n`)}, ${idOf('user', sql`2 * n - 1`)}, ${idOf('character', publicOne)}, ${messagesInChat}::int,
          at + ${messagesInChat}::int * interval '1 minute', at, at
        from (select n, ${now} - (0.01 + random()) * interval '30 days' as at from ${numbers} offset 0) timed
        returning *
      ), unlocked as (
        insert into chat_unlocks (user_id, character_id) select user_id, character_id from begun
      ), visited as (
        insert into character_visitors (character_id, user_id, last_at)
        select character_id, user_id, last_message_at from begun where last_message_at > ${now} - interval '7 days'
      )
      insert into messages (conversation_id, seq, sender, speaker_id, text, status, created_at)
      select id, seq, case seq % 2 when 1 then 'user' else 'character' end, case seq % 2 when 0 then character_id end,
        replace(case seq % 2 when 1 then ${pick(userLines)} else ${pick(characterLines)} end, '{}', ${pick(topics)}),
        'done', created_at + seq * interval '1 minute'
      from begun cross join generate_series(1, ${messagesInChat}::int) as seq`,
  ]);
  await db.execute(sql`
    update characters set chat_count = chats, popularity = (select count(*) from character_visitors where character_id = characters.id)
    from (select character_id, count(*) as chats from conversations group by 1) counted
    where characters.id = counted.character_id`);
  await db.execute(sql`analyze messages`);
  await indexSome(sowing, chats);
}
