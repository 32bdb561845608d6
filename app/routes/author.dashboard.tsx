import type { LoaderFunctionArgs } from '@remix-run/node';
import { Form, useLoaderData, useSearchParams } from '@remix-run/react';
import { ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActivityCard } from '#app/features/earnings/statistics/activity-card.tsx';
import { CharacterFigures } from '#app/features/earnings/statistics/character-figures.tsx';
import { DailyChart } from '#app/features/earnings/statistics/daily-chart.tsx';
import { PeriodChips, periodOf } from '#app/features/earnings/statistics/period.tsx';
import { ReadThroughChart } from '#app/features/earnings/statistics/read-through-chart.tsx';
import { countOf } from '#app/features/novels/reading/params.server.ts';
import { load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Select } from '#app/ui/select.tsx';
import { StatTiles } from '#app/ui/stat-tiles.tsx';

export const handle: RouteHandle = { i18n: ['statistics', 'charts'] };
export const meta = pageMeta('statistics', (t) => t('title'));

type Data = Pick<Outputs['statistics'], 'novels' | 'dashboard' | 'characters'>;

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Data> {
  const search = new URL(request.url).searchParams;
  return load(request, async () => ({
    novels: await api.statistics.novels(),
    characters: await api.statistics.characters({ days: periodOf(search) }),
    dashboard: await api.statistics.dashboard({
      novelId: optionalField(search, 'novelId'),
      days: periodOf(search),
      fromEpisode: countOf(search, 'fromEpisode'),
    }),
  }));
}

function Figures({ novels, dashboard }: Data): ReactElement {
  const { t } = useTranslation('statistics');
  const { money, number } = useFormat();
  const novelId = useSearchParams()[0].get('novelId') ?? '';
  const { totals, days } = dashboard;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Form key={novelId} className="flex gap-2">
        <input type="hidden" name="days" value={days.length} />
        <Select
          name="novelId"
          label={t('fields.novelId')}
          hideLabel
          defaultValue={novelId}
          className="min-w-0 flex-1 sm:max-w-sm"
        >
          <option value="">{t('allNovels')}</option>
          {novels.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </Select>
        <Button type="submit" variant="ink">
          {t('apply')}
        </Button>
      </Form>
      <StatTiles
        className="lg:grid-cols-4"
        stats={[
          {
            label: t('totals.views'),
            value: number(totals.views),
            note: t('totals.thisMonth', { value: number(totals.viewsThisMonth) }),
          },
          {
            label: t('totals.revenue'),
            value: money(totals.revenue),
            note: t('totals.thisMonth', { value: money(totals.revenueThisMonth) }),
          },
          {
            label: t('totals.favorites'),
            value: number(totals.favorites),
            note: t('totals.reactions', { likes: totals.likes, comments: totals.comments }),
          },
          {
            label: t('totals.episodes'),
            value: number(totals.episodes),
            note: t('totals.novels', { count: totals.novels }),
          },
        ]}
      />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-3">
        <DailyChart title={t('charts.views')} days={days} values={dashboard.views} tone="blue" />
        <DailyChart title={t('charts.revenue')} days={days} values={dashboard.revenue} tone="gold" inWon />
        <DailyChart title={t('charts.favorites')} days={days} values={dashboard.favorites} />
        <div className="lg:col-span-2">
          <ReadThroughChart {...dashboard.readThrough} />
        </div>
        <ActivityCard items={dashboard.activity} />
      </div>
    </div>
  );
}

export default function AuthorDashboard(): ReactElement {
  const { t } = useTranslation('statistics');
  const data = useLoaderData<typeof loader>();
  const { novels, characters } = data;
  const hasCharacters = characters.characters.length > 0 || characters.totalRevenue !== 0;
  return (
    <Page canvas>
      <PageHeader title={t('title')} />
      {novels.length > 0 || hasCharacters ? (
        <>
          <PeriodChips current={characters.days.length} />
          <div className="mt-4 grid grid-cols-1 gap-10">
            {novels.length > 0 && <Figures {...data} />}
            {hasCharacters && <CharacterFigures {...characters} />}
          </div>
        </>
      ) : (
        <EmptyState icon={ChartLine} title={t('noNovels')} description={t('noNovelsHint')}>
          <ButtonLink to="/author/novels/new" variant="red">
            {t('startNovel')}
          </ButtonLink>
          <ButtonLink to="/character/write">{t('startCharacter')}</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
