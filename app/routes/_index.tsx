import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { CharacterGrid } from '#app/features/characters/character-grid.tsx';
import { ChatRow } from '#app/features/chat/chat-row.tsx';
import { NovelGrid, type NovelCard } from '#app/features/novels/reading/novel-grid.tsx';
import { ResumeRow } from '#app/features/novels/reading/resume-row.tsx';
import { useToday } from '#app/features/novels/reading/use-today.ts';
import { FavouriteFaces } from '#app/features/site/home/favourite-faces.tsx';
import { Hero } from '#app/features/site/home/hero.tsx';
import { Section } from '#app/features/site/home/section.tsx';
import { WeekdayLinks } from '#app/features/site/home/weekday-links.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['home', 'characters', 'personalities', 'novels', 'reading'] };
export const meta = pageMeta('home', () => undefined);

type Characters = Outputs['characters']['list']['items'];

interface HomeData {
  characters: Record<'favourite' | 'popular' | 'newest', Characters>;
  novels: Record<'today' | 'popular' | 'newest', NovelCard[]>;
  chats: Outputs['chat']['list']['items'];
  reads: Outputs['reading']['recent']['items'];
}

const shown = { characters: 5, novels: 6, rows: 3 };

/** A new one that is already popular is shown once. */
function shelves<Item extends { id: string }>(
  popular: Item[],
  newest: Item[],
  size: number,
): Record<'popular' | 'newest', Item[]> {
  const top = popular.slice(0, size);
  return {
    popular: top,
    newest: newest.filter(({ id }) => !top.some((item) => item.id === id)).slice(0, size),
  };
}

export function loader({ request, context: { api, signedIn } }: LoaderFunctionArgs): Promise<HomeData> {
  return load(request, async () => {
    const [favourite, popular, newest, today, popularNovels, newNovels, chats, reads] = await Promise.all([
      signedIn ? api.characters.favourites() : [],
      api.characters.list({ sort: 'popular' }),
      api.characters.list({ sort: 'new' }),
      api.reading.novels({ schedule: 'today', limit: shown.novels }),
      api.reading.novels({ sort: 'popular', limit: shown.novels }),
      api.reading.novels({ sort: 'newest', limit: 2 * shown.novels }),
      signedIn ? api.chat.list() : undefined,
      signedIn ? api.reading.recent({ limit: shown.rows }) : undefined,
    ]);
    return {
      characters: { favourite, ...shelves(popular.items, newest.items, shown.characters) },
      novels: { today: today.items, ...shelves(popularNovels.items, newNovels.items, shown.novels) },
      chats: chats?.items.slice(0, shown.rows) ?? [],
      reads: reads?.items ?? [],
    };
  });
}

const rows = 'grid grid-cols-1 gap-3 md:grid-cols-3';
// A shelf of characters ends at its last full row, however many columns fit.
const fullRows = 'max-lg:[&_li:nth-child(5)]:hidden sm:max-md:[&_li:nth-child(4)]:hidden';

export default function Home(): ReactElement {
  const { t } = useTranslation('home');
  const { characters, novels, chats, reads } = useLoaderData<typeof loader>();
  const today = useToday();
  return (
    <Page className="grid grid-cols-1 gap-12 sm:-mt-4">
      <Section title={t('continueReading')} moreTo="/my-library/recent" items={reads}>
        <div className={rows}>
          {reads.map((read) => (
            <ResumeRow key={read.novel.id} read={read} className="border" />
          ))}
        </div>
      </Section>
      <Section title={t('continue')} moreTo="/chat" items={chats}>
        <div className={rows}>
          {chats.map((chat) => (
            <ChatRow key={chat.id} chat={chat} className="border p-4" />
          ))}
        </div>
      </Section>
      <Hero faces={characters.popular} />
      <Section title={t('favourites')} moreTo="/my-characters" items={characters.favourite}>
        <FavouriteFaces items={characters.favourite} />
      </Section>
      <Section title={t('popularCharacters')} moreTo="/characters?sort=popular" items={characters.popular}>
        <div className={fullRows}>
          <CharacterGrid items={characters.popular} />
        </div>
      </Section>
      <Section title={t('today')} moreTo={`/novels?day=${today}`} items={novels.today}>
        <WeekdayLinks today={today} />
        <NovelGrid items={novels.today} />
      </Section>
      <Section title={t('popularNovels')} moreTo="/novels" items={novels.popular}>
        <NovelGrid items={novels.popular} ranked />
      </Section>
      <Section title={t('newCharacters')} moreTo="/characters?sort=new" items={characters.newest}>
        <div className={fullRows}>
          <CharacterGrid items={characters.newest} />
        </div>
      </Section>
      <Section title={t('newNovels')} moreTo="/novels?sort=newest" items={novels.newest}>
        <NovelGrid items={novels.newest} />
      </Section>
    </Page>
  );
}
