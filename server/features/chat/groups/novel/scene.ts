import { eq } from 'drizzle-orm';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { documentText } from '#domain/novels/document.ts';
import { episodeLabel } from '#domain/novels/label.ts';
import { asData, makeTextsSafe } from '#server/features/base/index.ts';
import { readerContext } from '#server/features/bible/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Partner } from '../../partner.ts';
import { countPlayer } from '../../plays/figures.ts';
import { playFor } from '../../plays/text.ts';
import { agesIn, type Scene } from '../../scene.ts';
import { stageAt } from './access.ts';

const openingLength = 1000;
const storyTokens = 3000;

const role =
  'You are a character of the novel below, and the user is a reader who has stepped into it. The story stands at the end of this episode. You know what its opening and your notes tell, and nothing that comes later. Asked about anything else in the story, say in character that you do not know. Never invent or hint at what happens next.';

const roleInPlay =
  "You are a character of the novel below, in a scene that its author set at the end of this episode. The user plays the part that the author gave them, and you know them only as that person. The chat picks up where the scene's text stops. Play the scene out with them, and let what they do have consequences in it. Of the story you know what the scene and your notes tell, and nothing that comes later. Asked about anything else in it, say in character that you do not know. Never foretell or hint at what later episodes hold.";

async function openingOf({ db }: UserContext, episodeId: string): Promise<string> {
  const { document } = only(
    await db.select().from(episodeTexts).where(eq(episodeTexts.episodeId, episodeId)),
  );
  return Array.from(documentText(document)).slice(0, openingLength).join('');
}

/** Sets a group's scene in a story. Throws when the reader may not read the episode, which is asked at every turn. */
export async function inNovel(
  ctx: UserContext,
  group: Scene,
  episodeId: string,
  seats: Partner[],
): Promise<Scene> {
  const { novel, episode, play } = await stageAt(ctx, episodeId, group.conversation.isPlay);
  const { characterAge, userAge } = agesIn(ctx, group.cast);
  const fit = (text: string): string => makeTextsSafe(Math.min(characterAge, userAge), text);
  const played = play && playFor(ctx, play, seats);
  const premise = played && [asData('scene', played.scene), asData('users_part', played.role)].join('\n');
  const story = [
    premise ? roleInPlay : role,
    asData('novel', `${novel.title}\n${episodeLabel(episode.label, 'en')}: ${episode.subtitle}`),
    premise ?? asData('episode_opening', fit(await openingOf(ctx, episodeId))),
  ];
  return {
    ...group,
    place: story.join('\n'),
    premise,
    async afterTurn() {
      await group.afterTurn?.();
      if (play && novel.authorId !== ctx.user.id) await countPlayer(ctx, episodeId);
    },
    async story(asked) {
      const { text, notes } = await readerContext(ctx, episodeId, {
        about: asked,
        budgetTokens: storyTokens,
      });
      return { text: fit(text), notes: notes.map((note) => fit(note.text)) };
    },
  };
}
