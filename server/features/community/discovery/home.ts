import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { rankings } from '#db/schema/community/discovery.ts';
import { wordingIn } from '#domain/billing/pricing.ts';
import { discoveryRules, type WorkKind } from '#domain/community/discovery.ts';
import { characterCard, publicCharactersAmong } from '#server/features/characters/index.ts';
import { listedNovelsAmong, novelCard } from '#server/features/novels/index.ts';
import type { RequestContext, ViewerContext } from '#server/platform/context.ts';
import { readSetting } from '#server/platform/site-settings.ts';
import { shelvesSetting } from './shelves.ts';
import { tastesOf, type Tastes } from './tastes.ts';

const works = z.object({ characters: z.array(characterCard), novels: z.array(novelCard) });
type Works = z.input<typeof works>;

export const homeOutput = z.object({
  /** False until the visitor has answered or skipped the question about tastes. */
  wasAsked: z.boolean(),
  forYou: works,
  shelves: z.array(works.extend({ id: z.string(), title: z.string() })),
});

const shown = { characters: 5, novels: 6 };
const mostTried = 60;

const readLeaders = prepared((db, { keys }: Slots<'keys'>) =>
  db
    .select({ kind: rankings.kind, ids: rankings.workIds })
    .from(rankings)
    .where(
      and(
        eq(rankings.list, 'week'),
        sql`${rankings.kind} || ':' || ${rankings.topic} = any(string_to_array(${keys}, ' '))`,
      ),
    )
    .orderBy(rankings.topic),
);

/** The week's leaders in each taste, in turns, so that a big genre does not crowd out a small one. */
async function toTaste(ctx: ViewerContext, tastes: Tastes | null): Promise<Works> {
  const keys = [
    ...(tastes?.tags ?? []).map((tag) => `character:${tag}`),
    ...(tastes?.genres ?? []).map((genre) => `novel:${genre}`),
  ];
  const lists = keys.length > 0 ? await readLeaders(ctx.db, { keys: keys.join(' ') }) : [];
  const inTurns = (kind: WorkKind): string[] => {
    const own = lists.filter((list) => list.kind === kind);
    const turns = Array.from({ length: mostTried }, (_, place) => own.flatMap(({ ids }) => ids[place] ?? []));
    return [...new Set(turns.flat())].slice(0, mostTried);
  };
  return {
    characters: await publicCharactersAmong(ctx, inTurns('character'), shown.characters),
    novels: await listedNovelsAmong(ctx, inTurns('novel'), shown.novels),
  };
}

/** All the shelves take one query for each kind. */
async function curated(ctx: ViewerContext): Promise<z.input<typeof homeOutput>['shelves']> {
  const shelves = await readSetting(ctx, shelvesSetting);
  const idsOf = (kind: WorkKind): string[] =>
    shelves.flatMap((shelf) => shelf.works.filter((work) => work.kind === kind).map(({ id }) => id));
  const most = discoveryRules.shelves * discoveryRules.shelved;
  const characters = await publicCharactersAmong(ctx, idsOf('character'), most);
  const novels = await listedNovelsAmong(ctx, idsOf('novel'), most);
  return shelves
    .map((shelf) => {
      const among = <Card extends { id: string }>(cards: Card[]): Card[] =>
        shelf.works.flatMap(({ id }) => cards.find((card) => card.id === id) ?? []);
      const title = wordingIn(shelf.title, ctx.locale);
      return { id: shelf.id, title, characters: among(characters), novels: among(novels) };
    })
    .filter((shelf) => shelf.characters.length + shelf.novels.length > 0);
}

export async function readHome(ctx: RequestContext): Promise<z.input<typeof homeOutput>> {
  const [tastes, shelves] = await Promise.all([tastesOf(ctx), curated(ctx)]);
  return { wasAsked: tastes !== null, forYou: await toTaste(ctx, tastes), shelves };
}
