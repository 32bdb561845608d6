// Usage: TEST_DATABASE_URL=postgres://… npx tsx bench/chat.ts
// Runs the site in this process on a database of its own, with the demo model.
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { plans } from '#db/schema/billing/plans.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { only } from '#db/sql.ts';
import { mapMeters } from '#domain/chat/meters.ts';
import { estimatePromptTokens } from '#server/providers/model/prompt.ts';
import { fillChat } from '#tests/support/chat.ts';
import { startSite, type Member } from '#tests/support/site.ts';
import { median } from './rig/figures.ts';
import { sentence } from './rig/sentences.ts';

const sizes = [50, 10_000];
const messagesPerFact = 10;
const [warmUp, rounds] = [20, 100];
const branches = 5;
const characterId = 'test';

const site = await startSite();

async function chatOf(size: number): Promise<Member> {
  const user = await site.signUp();
  await user.api.chat.start({ characterId, requestId: randomUUID() });
  const ids = await fillChat(
    site,
    user,
    characterId,
    Array.from({ length: size }, () => sentence()),
  );
  const conversationId = (await user.api.chat.settings({ chatId: characterId })).conversationId ?? '';
  const facts = ids
    .filter((_, index) => index % messagesPerFact === 0)
    .map((id) => ({ kind: 'fact' as const, text: sentence().slice(0, 40), sourceIds: [id] }));
  const summary = { kind: 'summary' as const, text: sentence(), fromSeq: 1, toSeq: size };
  await site.db
    .insert(memories)
    .values([...facts, summary].map((memory) => ({ ...memory, conversationId, createdAt: new Date() })));
  return user;
}

const call = { at: 0, tokens: 0 };
const { model } = site.services;
const stream = model.stream.bind(model);
model.stream = (request) => {
  Object.assign(call, { at: performance.now(), tokens: estimatePromptTokens(request.prompt) });
  return stream(request);
};

async function measure({ api }: Member): Promise<Record<string, number>> {
  const opening = performance.now();
  await api.chat.open({ characterId });
  const sending = performance.now();
  await api.chat.send({ characterId, id: randomUUID(), message: sentence() });
  await site.idle();
  return {
    'open, ms': sending - opening,
    'send to model call, ms': call.at - sending,
    'prompt tokens': call.tokens,
  };
}

/** Gives every reply a meter change and a trace of what it recalled, as real turns leave them. */
async function addTraces(chatId: string): Promise<void> {
  const replies = sql`conversation_id = ${chatId} and sender = 'character' and recalled is null`;
  const outcome = JSON.stringify({ amounts: mapMeters(() => 0), actions: [], blocked: [], events: [] });
  await site.db.execute(sql`
    insert into meter_changes (message_id, conversation_id, day, at, outcome)
    select id, conversation_id, created_at::date, created_at, ${outcome}::text::jsonb from messages where ${replies}`);
  const ids = (length: number): string[] => Array.from({ length }, () => randomUUID());
  const trace = JSON.stringify({ messageIds: ids(10), memoryIds: ids(30), lore: [] });
  await site.db.execute(sql`update messages set recalled = ${trace}::text::jsonb where ${replies}`);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The baseline is the database copying the chat's messages and nothing else, into a table with the same indexes. */
async function measureBranching({ api }: Member): Promise<Record<string, number>> {
  const { chatId, messages } = await api.chat.open({ characterId });
  await addTraces(chatId ?? '');
  await site.services.connection.script('create table copied (like messages including all)');
  await site.services.connection.script('vacuum analyze');
  const [branching, indexing, copying]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < branches; round++) {
    branching.push(await timed(() => api.chat.branch({ messageId: messages.at(-1)?.id ?? '' })));
    indexing.push(await timed(() => site.idle()));
    await site.db.execute(sql`truncate copied`);
    const copy = sql`insert into copied select * from messages where conversation_id = ${chatId}`;
    copying.push(await timed(() => site.db.execute(copy)));
  }
  return {
    'branch, median ms': Math.round(median(branching)),
    'slowest, ms': Math.round(Math.max(...branching)),
    'bare copy, median ms': Math.round(median(copying)),
    ratio: Number((median(branching) / median(copying)).toFixed(1)),
    'recall complete after, median ms': Math.round(median(indexing)),
  };
}

try {
  await site.db.update(plans).set({ freeTurns: warmUp + rounds });
  const chats: { user: Member; samples: Record<string, number>[] }[] = [];
  for (const size of sizes) chats.push({ user: await chatOf(size), samples: [] });
  await site.services.connection.script('vacuum analyze');
  // The sizes take turns, so that a busy machine slows both alike.
  for (let round = 0; round < warmUp + rounds; round++)
    for (const chat of chats) chat.samples.push(await measure(chat.user));

  const rows = Object.keys(chats[0]?.samples[0] ?? {}).map((name) => {
    const [small = [], large = []] = chats.map(({ samples }) =>
      samples
        .slice(warmUp)
        .map((sample) => sample[name] ?? 0)
        .sort((a, b) => a - b),
    );
    const at = (values: number[], share: number): number =>
      Number(values[Math.floor(rounds * share)]?.toFixed(1));
    const ratio = Number((at(large, 0.5) / at(small, 0.5)).toFixed(2));
    return {
      name,
      'short: median': at(small, 0.5),
      'long: median': at(large, 0.5),
      'long: p95': at(large, 0.95),
      ratio,
    };
  });
  console.table(rows);
  console.table([await measureBranching(only(chats.slice(-1)).user)]);
} finally {
  await site.stop();
}
