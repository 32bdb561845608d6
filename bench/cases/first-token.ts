import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { conversations } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { only } from '#db/sql.ts';
import { guideId } from '#server/features/characters/character.ts';
import { fillConversation } from '#tests/support/chat.ts';
import { ms, p95, type Result } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';
import { sentence } from '../rig/sentences.ts';
import type { Site, Visitor } from '../rig/site.ts';
import { ask, serveWithModel, talk, tokensOf } from '../rig/talk.ts';

const history = 10_000;
const messagesPerFact = 10;
const [warmUp, rounds] = [60, 150];

/** Indexed, with a fact for every ten messages and a summary, as the background work would leave it. */
async function addHistory({ services }: Site, visitor: Visitor): Promise<void> {
  const { db, clock, connection } = services;
  const chats = await db.select().from(conversations).where(eq(conversations.userId, visitor.id));
  const { id: conversationId, lastSeq } = only(chats.filter((chat) => chat.characterId === guideId));
  const ids = await fillConversation(
    services,
    conversationId,
    Array.from({ length: history }, () => sentence()),
  );
  const facts = ids
    .map((id, index) => ({ sourceIds: [id], fromSeq: lastSeq + index + 1, toSeq: lastSeq + index + 1 }))
    .filter((_, index) => index % messagesPerFact === 0)
    .map((source) => ({ ...source, kind: 'fact' as const, text: sentence().slice(0, 40) }));
  const summary = { kind: 'summary' as const, text: sentence(), fromSeq: 1, toSeq: history };
  await db
    .insert(memories)
    .values([...facts, summary].map((memory) => ({ ...memory, conversationId, createdAt: clock.now() })));
  await connection.script('vacuum analyze messages, memories, recall_items, recall_postings');
}

async function timeDirect(modelUrl: string): Promise<number> {
  const began = performance.now();
  const response = await ask(`${modelUrl}/v1/messages`, '', { model: 'direct' });
  let elapsed = 0;
  response.on('data', (chunk: Buffer) => {
    if (chunk.includes('text_delta')) elapsed ||= performance.now() - began;
  });
  await once(response, 'end');
  return elapsed;
}

export async function* firstToken(rig: Rig): AsyncGenerator<Result> {
  const site = await rig.large();
  const { server, modelUrl } = await serveWithModel(rig, site, { tokens: tokensOf(4), perSecond: 30 });
  const visitor = only(await site.visitors(1));
  await talk(server, visitor, sentence());
  await addHistory(site, visitor);

  const [through, direct]: [number[], number[]] = [[], []];
  for (let round = 0; round < warmUp + rounds; round++) {
    const { sentAt, firstAt, text } = await talk(server, visitor, sentence());
    if (!text) throw new Error('A reply failed');
    through.push(firstAt - sentAt);
    // The time that a person takes to read, in which the turn's background work ends.
    await delay(100);
    direct.push(await timeDirect(modelUrl));
  }
  const [own, baseline] = [p95(through.slice(warmUp)), p95(direct.slice(warmUp))];
  yield {
    case: 'Added before the first token, 10,000 messages, p95',
    measured: ms(own - baseline),
    baseline: `the model alone ${ms(baseline)}`,
    target: 'at most 50 ms',
    holds: own - baseline <= 50,
  };
}
