import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { chatUnlocks, conversations, groupMembers, messages, savedPersonas } from '#db/schema/chat/chat.ts';
import { chatImports } from '#db/schema/chat/imports.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { players, plays } from '#db/schema/chat/plays.ts';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { countLostChats } from '#server/features/characters/index.ts';
import { ownNovelIds } from '#server/features/novels/index.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { forgetChat } from './memory/store.ts';

export const personalData: PersonalData[] = [
  {
    async *export(ctx) {
      const { db, user } = ctx;
      const own = eq(conversations.userId, user.id);
      const ids = db.select({ id: conversations.id }).from(conversations).where(own);
      yield { path: 'chats/chats.json', rows: eachRow(db, conversations, own) };
      yield {
        path: 'chats/unlocked.json',
        rows: await db
          .select({ characterId: characters.id, name: characters.name })
          .from(chatUnlocks)
          .innerJoin(characters, eq(characters.id, chatUnlocks.characterId))
          .where(eq(chatUnlocks.userId, user.id)),
      };
      const seated = inArray(groupMembers.conversationId, ids);
      yield {
        path: 'chats/group-members.json',
        rows: eachRow(db, groupMembers, and(seated, isNull(groupMembers.personaId))),
      };
      yield {
        path: 'chats/cast-members.json',
        rows: eachRow(db, groupMembers, and(seated, isNotNull(groupMembers.personaId)), {
          omit: ['characterId'],
        }),
      };
      yield { path: 'chats/played.json', rows: eachRow(db, players, eq(players.userId, user.id)) };
      yield { path: 'novels/plays.json', rows: eachRow(db, plays, inArray(plays.novelId, ownNovelIds(ctx))) };
      yield {
        path: 'chats/memories.json',
        rows: eachRow(db, memories, inArray(memories.conversationId, ids)),
      };
      yield {
        path: 'chats/tarot.json',
        rows: eachRow(db, tarotDraws, inArray(tarotDraws.conversationId, ids)),
      };
      yield {
        path: 'chats/personas.json',
        rows: eachRow(db, savedPersonas, eq(savedPersonas.userId, user.id)),
      };
      yield { path: 'chats/imports.json', rows: eachRow(db, chatImports, eq(chatImports.userId, user.id)) };
      // The trace names the keys of a lorebook, which may be someone else's.
      for (const { id } of await ids)
        yield {
          path: `chats/messages/${id}.json`,
          rows: eachRow(db, messages, eq(messages.conversationId, id), {
            order: [messages.seq, messages.variant],
            omit: ['recalled'],
          }),
        };
    },

    async erase(ctx) {
      const { db, user } = ctx;
      const deleted = await db
        .delete(conversations)
        .where(eq(conversations.userId, user.id))
        .returning({ id: conversations.id, characterId: conversations.characterId });
      for (const { id } of deleted) await forgetChat(ctx, id);
      await countLostChats(
        ctx,
        deleted.flatMap(({ characterId }) => characterId ?? []),
      );
      // A running import's job finds its row gone, and clears away its file.
      await db.delete(chatImports).where(eq(chatImports.userId, user.id));
      await db.delete(players).where(eq(players.userId, user.id));
      await db.delete(plays).where(inArray(plays.novelId, ownNovelIds(ctx)));
      await db.delete(savedPersonas).where(eq(savedPersonas.userId, user.id));
      await db.delete(chatUnlocks).where(eq(chatUnlocks.userId, user.id));
    },
  },
];
