import { eq } from 'drizzle-orm';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { documentText } from '#domain/novels/document.ts';
import { episodeLabel } from '#domain/novels/label.ts';
import { asData, makeTextsSafe } from '#server/features/base/index.ts';
import { readerContext } from '#server/features/bible/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { agesIn, type Scene } from '../../scene.ts';
import { stageAt } from './access.ts';

const openingLength = 1000;
const storyTokens = 3000;

const role =
  'You are a character of the novel below, and the user is a reader who has stepped into it. The story stands at the end of this episode. You know what its opening and your notes tell, and nothing that comes later. Asked about anything else in the story, say in character that you do not know. Never invent or hint at what happens next.';

/** Sets a group's scene in a story. Throws when the reader may not read the episode, which is asked at every turn. */
export async function inNovel(ctx: UserContext, group: Scene, episodeId: string): Promise<Scene> {
  const { novel, episode } = await stageAt(ctx, episodeId);
  const { document } = only(
    await ctx.db.select().from(episodeTexts).where(eq(episodeTexts.episodeId, episodeId)),
  );
  const { characterAge, userAge } = agesIn(ctx, group.cast);
  const fit = (text: string): string => makeTextsSafe(Math.min(characterAge, userAge), text);
  const opening = Array.from(documentText(document)).slice(0, openingLength).join('');
  const story = [
    role,
    asData('novel', `${novel.title}\n${episodeLabel(episode.label, 'en')}: ${episode.subtitle}`),
    asData('episode_opening', fit(opening)),
  ];
  return {
    ...group,
    place: story.join('\n'),
    async story(asked) {
      const { text, notes } = await readerContext(ctx, episodeId, {
        about: asked,
        budgetTokens: storyTokens,
      });
      return { text: fit(text), notes: notes.map((note) => fit(note.text)) };
    },
  };
}
