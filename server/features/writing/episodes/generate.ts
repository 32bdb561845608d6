import { eq, sql } from 'drizzle-orm';
import { aiEpisodes } from '#db/schema/writing/episodes.ts';
import { lockUser } from '#db/sql.ts';
import { styleOf } from '#domain/novels/styles.ts';
import {
  defineGeneration,
  generationsOn,
  generationTopic,
  type Progress,
} from '#server/features/ai/index.ts';
import { assertOutputAllowed, isProseAllowed } from '#server/features/base/index.ts';
import { discardUntouched, episodeWriting, ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { TextStream, type TextHome } from '#server/platform/text-streams.ts';
import { crossOff } from '../notes/notes.ts';
import { deliver } from './deliver.ts';
import { materialOf } from './material.ts';
import { retryPath, type Order } from './order.ts';
import { composePrompt } from './prompt.ts';
import { proseOf, proseWorkload, writeProse, type Prose } from './write.ts';

// A save that comes late must not shorten the finished text.
const writings: TextHome = {
  table: aiEpisodes,
  isOpen: sql`length(text) < length(grown)`,
  topic: generationTopic,
};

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

  const stream = new TextStream(ctx, writings, id);
  try {
    const prose = await writeProse(ctx, {
      prompt,
      signal,
      length: order.length,
      onText(all) {
        const { title, text } = proseOf(all);
        if (isProseAllowed(`${title}\n${text}`, story)) stream.show(text);
      },
      about: {
        ...order,
        direction: [order.beat, order.direction].filter(Boolean).join('\n'),
        style: styleOf(order.style),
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
    stream.close();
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
    if (order.beat) await crossOff(ctx, order.novelId, order.beat);
    return { id: episodeId, title, url: `/author/novels/${order.novelId}/episodes/${episodeId}` };
  },
});
