import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { BookOpen, ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { AiFilterMenu } from '#app/features/novels/reading/ai-filter.tsx';
import { NovelGrid } from '#app/features/novels/reading/novel-grid.tsx';
import { choiceOf } from '#app/features/novels/reading/params.server.ts';
import { useToday } from '#app/features/novels/reading/use-today.ts';
import { cursorOf, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { buttonStyle } from '#app/ui/button-style.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FilterChips } from '#app/ui/filter-chips.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import {
  aiFilters,
  novelSorts,
  schedules,
  type AiFilter,
  type NovelSort,
  type Schedule,
} from '#domain/novels/reading/limits.ts';
import { genres, weekdays, type Genre } from '#domain/novels/vocabulary.ts';

export const meta = pageMeta<'reading', typeof loader>('reading', (t, data) =>
  data?.tag ? `#${data.tag}` : t('browse.title'),
);

interface Filters {
  schedule?: Schedule;
  genre?: Genre;
  tag?: string;
  ai?: AiFilter;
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
    tag: optionalField(search, 'tag'),
    ai: choiceOf(search, 'ai', aiFilters),
    sort: choiceOf(search, 'sort', novelSorts) ?? 'popular',
    ...cursorOf(request),
  };
  return load(request, async () => ({ ...filters, ...(await context.api.reading.novels(filters)) }));
}

export default function Novels(): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const { items, nextCursor, schedule, genre, tag, ai, sort, cursor } = useLoaderData<typeof loader>();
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
      className="-mr-3"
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
      <PageHeader
        title={tag ? `#${tag}` : t('browse.heading')}
        action={
          <div className="flex grow flex-wrap items-center justify-end gap-y-1 sm:grow-0">
            <ButtonLink to="/rankings?kind=novel">{t('browse.rankings')}</ButtonLink>
            <AiFilterMenu current={ai} />
            {sortMenu}
          </div>
        }
      />
      <Tabs
        label={t('browse.byDay')}
        tabs={days.map(([day, label]) => ({ to: linkTo({ day }), label, current: day === schedule }))}
        className="-mt-3"
      />
      <FilterChips
        name="genre"
        label={t('browse.byGenre')}
        values={genres}
        current={genre}
        labelOf={(choice) => (choice ? t(`novels:genres.${choice}`) : t('browse.allGenres'))}
        className="mb-4 py-4"
      />
      {items.length > 0 ? (
        <NovelGrid items={items} ranked={!cursor && (sort === 'views' || sort === 'rating')} eager />
      ) : (
        <EmptyState icon={BookOpen} title={t('browse.empty')}>
          {(schedule ?? genre ?? tag ?? ai) && <ButtonLink to="/novels">{t('browse.reset')}</ButtonLink>}
        </EmptyState>
      )}
      <NextPageLink cursor={nextCursor} />
    </Page>
  );
}
