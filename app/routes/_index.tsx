import type { LoaderFunctionArgs } from '@remix-run/node';
import { Form, useLoaderData } from '@remix-run/react';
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
import { buttonStyle } from '#app/ui/button-style.ts';
import { Link } from '#app/ui/link.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['home', 'characters', 'personalities', 'novels', 'reading'] };
export const meta = pageMeta('home', () => undefined);

type Characters = Outputs['characters']['list']['items'];

interface Shelf {
  title: string;
  moreTo?: string;
  /** The word on its link to the visitor's tastes. */
  change?: string;
  characters?: Omit<Characters[number], 'variations'>[];
  novels?: NovelCard[];
  hasWeekdays?: boolean;
}

interface HomeData {
  faces: Characters;
  favourites: Characters;
  /** Null once it has been answered or skipped. */
  question: Record<'text' | 'choose' | 'skip', string> | null;
  shelves: Shelf[];
  chats: Outputs['chat']['list']['items'];
  reads: Outputs['reading']['recent']['items'];
}

const shown = { characters: 5, novels: 6, rows: 3 };

/** A new one that is already popular is shown once. */
function split<Item extends { id: string }>(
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

export function loader({ request, context: { api, signedIn, t } }: LoaderFunctionArgs): Promise<HomeData> {
  return load(request, async () => {
    const [own, favourites, popular, newest, today, popularNovels, newNovels, chats, reads] =
      await Promise.all([
        api.discovery.home(),
        signedIn ? api.characters.favourites() : [],
        api.characters.list({ sort: 'popular', limit: shown.characters }),
        api.characters.list({ sort: 'new', limit: 2 * shown.characters }),
        api.reading.novels({ schedule: 'today', limit: shown.novels }),
        api.reading.novels({ sort: 'popular', limit: shown.novels }),
        api.reading.novels({ sort: 'newest', limit: 2 * shown.novels }),
        signedIn ? api.chat.list() : undefined,
        signedIn ? api.reading.recent({ limit: shown.rows }) : undefined,
      ]);
    const characters = split(popular.items, newest.items, shown.characters);
    const novels = split(popularNovels.items, newNovels.items, shown.novels);
    const change = t('discovery:home.change');
    // The shelves and their words are put together here, so that the page's script need not know them.
    return {
      faces: characters.popular,
      favourites,
      question: own.wasAsked
        ? null
        : {
            text: t('discovery:home.question'),
            choose: t('discovery:home.choose'),
            skip: t('discovery:home.skip'),
          },
      shelves: [
        { title: t('discovery:home.characters'), change, characters: own.forYou.characters },
        { title: t('discovery:home.novels'), change, novels: own.forYou.novels },
        ...own.shelves,
        { title: t('home:popularCharacters'), moreTo: '/rankings?list=week', characters: characters.popular },
        { title: t('home:today'), novels: today.items, hasWeekdays: true },
        { title: t('home:popularNovels'), moreTo: '/rankings?kind=novel&list=week', novels: novels.popular },
        { title: t('home:newCharacters'), moreTo: '/characters?sort=new', characters: characters.newest },
        { title: t('home:newNovels'), moreTo: '/novels?sort=newest', novels: novels.newest },
      ],
      chats: chats?.items.slice(0, shown.rows) ?? [],
      reads: reads?.items ?? [],
    };
  });
}

const rows = 'grid grid-cols-1 gap-3 md:grid-cols-3';
// The start of a list of characters ends at its last full row, however many columns fit.
const fullRows = 'max-lg:[&_li:nth-child(5)]:hidden sm:max-md:[&_li:nth-child(4)]:hidden';

export default function Home(): ReactElement {
  const { t } = useTranslation('home');
  const { faces, favourites, question, shelves, chats, reads } = useLoaderData<typeof loader>();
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
      <Hero faces={faces} />
      {question && (
        <Form
          method="post"
          action="/tastes"
          preventScrollReset
          className="-my-4 flex flex-wrap items-center gap-2 rounded-card border p-5"
        >
          <p className="grow basis-72 type-label">{question.text}</p>
          <Link to="/tastes" className={buttonStyle({ variant: 'ink' })}>
            {question.choose}
          </Link>
          <button type="submit" className={buttonStyle({ variant: 'quiet' })}>
            {question.skip}
          </button>
        </Form>
      )}
      <Section title={t('favourites')} moreTo="/my-characters" items={favourites}>
        <FavouriteFaces items={favourites} />
      </Section>
      {shelves.map(({ title, moreTo, change, characters = [], novels = [], hasWeekdays }, index) => (
        <Section
          key={index}
          title={title}
          moreTo={hasWeekdays ? `/novels?day=${today}` : moreTo}
          action={
            change && (
              <Link to="/tastes" className={buttonStyle({ variant: 'quiet' })}>
                {change}
              </Link>
            )
          }
          items={[...characters, ...novels]}
        >
          {hasWeekdays && <WeekdayLinks today={today} />}
          <div className={`space-y-7 ${characters.length > 0 && (moreTo ?? change) ? fullRows : ''}`}>
            {characters.length > 0 && <CharacterGrid items={characters} />}
            {novels.length > 0 && <NovelGrid items={novels} />}
          </div>
        </Section>
      ))}
    </Page>
  );
}
