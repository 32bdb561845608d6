import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { aiEpisodes } from '#db/schema/writing/episodes.ts';
import { lockUser } from '#db/sql.ts';
import {
  defineGeneration,
  generationsOn,
  generationTopic,
  type Progress,
} from '#server/features/ai/index.ts';
import { assertOutputAllowed, isProseAllowed, type Story } from '#server/features/base/index.ts';
import { discardUntouched, episodeWriting, ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { deliver } from './deliver.ts';
import { materialOf } from './material.ts';
import { retryPath, type Order } from './order.ts';
import { composePrompt } from './prompt.ts';
import { proseOf, proseWorkload, writeProse, type Prose } from './write.ts';

const showEveryMs = 250;

/** Saves the growing text for whoever is watching, in whole paragraphs that have passed the safety rules. */
async function showProgress(
  { db, events }: UserContext,
  { id, story }: { id: string; story: Story },
  output: () => string,
  until: AbortSignal,
): Promise<void> {
  let shown = '';
  while (await sleep(showEveryMs, true, { signal: until }).catch(() => false)) {
    const prose = proseOf(output());
    if (prose.text === shown || !isProseAllowed(`${prose.title}\n${prose.text}`, story)) continue;
    shown = prose.text;
    await db.update(aiEpisodes).set(prose).where(eq(aiEpisodes.id, id));
    await events.publish(generationTopic(id));
  }
}

async function produce(
  ctx: UserContext,
  order: Order,
  { id, signal }: Progress,
): Promise<Prose & { id: string }> {
  const material = await materialOf(ctx, order);
  const { novel, story, chat } = material;
  const { prompt, recalled } = await composePrompt(ctx, order, material);
  const row = { id, prompt: prompt.messages.map(({ text }) => text).join('\n'), text: '' };
  await ctx.db.insert(aiEpisodes).values(row).onConflictDoUpdate({ target: aiEpisodes.id, set: row });

  let output = '';
  const ended = new AbortController();
  const showing = showProgress(ctx, { id, story }, () => output, ended.signal).catch((error: unknown) =>
    ctx.log.warn({ error }, 'an episode’s progress could not be shown'),
  );
  try {
    const prose = await writeProse(ctx, {
      prompt,
      signal,
      length: order.length,
      onText: (all) => void (output = all),
      about: {
        ...order,
        seed: id,
        locale: novel.locale,
        names: story.present.map(({ name }) => name),
        said: chat?.lines.map(({ text }) => text) ?? [],
        recalled,
      },
    });
    assertOutputAllowed(`${prose.title}\n${prose.text}`, story);
    return { ...prose, id };
  } finally {
    ended.abort();
    await showing;
  }
}

export const episodeGeneration = defineGeneration<Order, Prose & { id: string }>({
  kind: episodeWriting,
  subjectOf: ({ episodeId }) => episodeId,
  workload: ({ length }) => proseWorkload(length),
  describe: async (ctx, order, id) => ({
    title: (await ownNovel(ctx, order.novelId)).title,
    url: retryPath(order, id),
  }),
  abandon: (ctx, { novelId, episodeId, isNewDraft }) =>
    ctx.db.transaction(async () => {
      await lockUser(ctx.db, ctx.user.id);
      // After a crash, another order may have taken the draft over.
      if (isNewDraft && (await generationsOn(ctx, episodeId, episodeWriting)).length === 1)
        await discardUntouched(ctx, novelId, episodeId);
    }),
  produce,
  async save(ctx, order, { id, title, text }) {
    const { episodeId, draftVersion } = await deliver(ctx, order, { title, text });
    await ctx.db.update(aiEpisodes).set({ title, text, draftVersion }).where(eq(aiEpisodes.id, id));
    return { id: episodeId, title, url: `/author/novels/${order.novelId}/episodes/${episodeId}` };
  },
});
