import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { BookOpen, ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { NovelGrid } from '#app/features/novels/reading/novel-grid.tsx';
import { choiceOf } from '#app/features/novels/reading/params.server.ts';
import { useToday } from '#app/features/novels/reading/use-today.ts';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { buttonStyle } from '#app/ui/button-style.ts';
import { Chip } from '#app/ui/chip.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { novelSorts, schedules, type NovelSort, type Schedule } from '#domain/novels/reading/limits.ts';
import { genres, weekdays, type Genre } from '#domain/novels/vocabulary.ts';

export const meta = pageMeta('reading', (t) => t('browse.title'));

interface Filters {
  schedule?: Schedule;
  genre?: Genre;
  sort: NovelSort;
  cursor?: string;
}

export function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<Outputs['reading']['novels'] & Filters> {
  const search = new URL(request.url).searchParams;
  const filters: Filters = {
    schedule: choiceOf(search, 'day', schedules),
    genre: choiceOf(search, 'genre', genres),
    sort: choiceOf(search, 'sort', novelSorts) ?? 'popular',
    ...cursorOf(request),
  };
  return load(request, async () => ({ ...filters, ...(await context.api.reading.novels(filters)) }));
}

export default function Novels(): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const { items, nextCursor, schedule, genre, sort, cursor } = useLoaderData<typeof loader>();
  const linkTo = useSearchLink();
  const today = useToday();
  const days: [Schedule | undefined, string][] = [
    [undefined, t('browse.all')],
    ...weekdays.map((day): [Schedule, string] => [
      day,
      day === today ? t('browse.today') : t(`novels:weekdays.${day}`),
    ]),
    ['free', t('novels:freeSchedule')],
    ['completed', t('novels:statuses.completed')],
  ];
  const sortMenu = (
    <Menu
      triggerClassName={buttonStyle({ variant: 'quiet' })}
      className="-mr-3 ml-auto"
      trigger={
        <>
          {t(`browse.sorts.${sort}`)}
          <ChevronDown size={16} />
        </>
      }
    >
      {novelSorts.map((choice) => (
        <MenuItem key={choice} to={linkTo({ sort: choice })} selected={choice === sort}>
          {t(`browse.sorts.${choice}`)}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <Page>
      <PageHeader title={t('browse.heading')} action={sortMenu} />
      <Tabs
        label={t('browse.byDay')}
        tabs={days.map(([day, label]) => ({ to: linkTo({ day }), label, current: day === schedule }))}
        className="-mt-3"
      />
      <nav
        aria-label={t('browse.byGenre')}
        className="-mx-gutter mb-4 flex gap-2 overflow-x-auto px-gutter py-4 md:flex-wrap"
      >
        {[undefined, ...genres].map((choice) => (
          <Chip key={choice ?? 'all'} to={linkTo({ genre: choice })} selected={choice === genre}>
            {choice ? t(`novels:genres.${choice}`) : t('browse.allGenres')}
          </Chip>
        ))}
      </nav>
      {items.length > 0 ? (
        <NovelGrid items={items} ranked={!cursor && (sort === 'popular' || sort === 'rating')} eager />
      ) : (
        <EmptyState icon={BookOpen} title={t('browse.empty')}>
          {(schedule ?? genre) && <ButtonLink to="/novels">{t('browse.reset')}</ButtonLink>}
        </EmptyState>
      )}
      <NextPageLink cursor={nextCursor} />
    </Page>
  );
}
