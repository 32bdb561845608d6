import { randomUUID } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { episodes } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { only } from '#db/sql.ts';
import { countCharacters } from '#domain/novels/count.ts';
import { documentFromText, documentText, episodeLimits } from '#domain/novels/document.ts';
import type { DraftContent } from '#domain/novels/draft.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { truncate } from '#domain/text.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Episode } from '../../views.ts';
import { inNovel, ownNovel } from '../access.ts';
import { labelEpisodes } from './labels.ts';
import { inList } from './order.ts';

type Summary = Pick<Episode, 'title' | 'charactersWithSpaces' | 'charactersWithoutSpaces'>;

/** What lists show of a text. */
export function summaryOf({ title, document }: DraftContent): Summary {
  const { withSpaces, withoutSpaces } = countCharacters(documentText(document));
  return {
    title: truncate(title, episodeLimits.title),
    charactersWithSpaces: withSpaces,
    charactersWithoutSpaces: withoutSpaces,
  };
}

export async function assertRoomFor({ db }: Services, novelId: string, more: number): Promise<void> {
  const max = novelLimits.episodes;
  const count = await db.$count(episodes, and(eq(episodes.novelId, novelId), isNull(episodes.deletedAt)));
  if (count + more > max) throw new AppError('studio.tooManyEpisodes', { status: 409, params: { max } });
}

/** Adds drafts after those that wait, and returns their ids. Call it inside `inNovel`. */
export async function addDrafts(
  services: Services,
  novelId: string,
  contents: DraftContent[],
): Promise<string[]> {
  const { db, clock } = services;
  const now = clock.now();
  const waiting = await db.$count(episodes, inList(novelId, 'waiting'));
  const rows = contents.map((content) => ({ id: randomUUID(), content, summary: summaryOf(content) }));
  await db.insert(episodes).values(
    rows.map(({ id, summary }, index) => ({
      id,
      novelId,
      ...summary,
      number: waiting + index + 1,
      createdAt: now,
      updatedAt: now,
    })),
  );
  await db.insert(episodeDrafts).values(
    rows.map(({ id, content, summary }) => ({
      episodeId: id,
      ...content,
      characters: summary.charactersWithSpaces,
      savedAt: now,
    })),
  );
  await labelEpisodes(services, novelId);
  return rows.map(({ id }) => id);
}

export async function createEpisode(ctx: UserContext, novelId: string): Promise<{ id: string }> {
  await ownNovel(ctx, novelId);
  return inNovel(ctx, novelId, async () => {
    await assertRoomFor(ctx, novelId, 1);
    return {
      id: only(
        await addDrafts(ctx, novelId, [{ title: '', document: documentFromText(''), authorNote: '' }]),
      ),
    };
  });
}
