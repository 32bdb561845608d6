import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Crown } from 'lucide-react';
import type { ReactElement } from 'react';
import { CharacterCard } from '#app/features/characters/character-card.tsx';
import { firstRow, gridStyle } from '#app/features/characters/character-grid.tsx';
import { AiFilterMenu } from '#app/features/novels/reading/ai-filter.tsx';
import { NovelGrid } from '#app/features/novels/reading/novel-grid.tsx';
import { choiceOf } from '#app/features/novels/reading/params.server.ts';
import { Section } from '#app/features/site/home/section.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FilterChips } from '#app/ui/filter-chips.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import {
  discoveryRules,
  listsOf,
  topicsOf,
  workKinds,
  type RankingList,
} from '#domain/community/discovery.ts';
import { aiFilters } from '#domain/novels/reading/limits.ts';

export const handle: RouteHandle = {
  i18n: ['discovery', 'characters', 'personalities', 'novels', 'reading'],
};
export const meta = pageMeta<'discovery', typeof loader>('discovery', (t, data) =>
  t(`rankings.titles.${data?.kind ?? 'character'}`),
);

type Ranking<Name extends 'characterRanking' | 'novelRanking'> = Outputs['discovery'][Name] &
  Omit<Extract<Inputs['discovery'][Name], object>, 'list'> & { list: RankingList };
type Characters = Ranking<'characterRanking'> & { kind: 'character' };
type Novels = Ranking<'novelRanking'> & { kind: 'novel' };

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Characters | Novels> {
  const search = new URL(request.url).searchParams;
  return load(request, async (): Promise<Characters | Novels> => {
    if (choiceOf(search, 'kind', workKinds) === 'novel') {
      const input = {
        list: choiceOf(search, 'list', listsOf.novel) ?? 'day',
        genre: choiceOf(search, 'topic', topicsOf.novel),
        ai: choiceOf(search, 'ai', aiFilters),
      };
      return { kind: 'novel', ...input, ...(await api.discovery.novelRanking(input)) };
    }
    const input = {
      list: choiceOf(search, 'list', listsOf.character) ?? 'day',
      tag: choiceOf(search, 'topic', topicsOf.character),
    };
    return { kind: 'character', ...input, ...(await api.discovery.characterRanking(input)) };
  });
}

/** A work that nobody has come to has no place, and is offered below those that have. */
function parted<Item extends { members: number }>(items: Item[]): [Item[], Item[]] {
  return [items.filter(({ members }) => members > 0), items.filter(({ members }) => members === 0)];
}

function CharacterRanking({ items, tag }: Characters): ReactElement {
  const { t } = useTranslation(['discovery', 'characters']);
  const [placed, others] = parted(items);
  return (
    <>
      <FilterChips
        name="topic"
        label={t('fields.tags')}
        values={topicsOf.character}
        current={tag}
        labelOf={(choice) => (choice ? t(`characters:tags.${choice}`) : t('rankings.all'))}
        className="-mb-6 py-4"
      />
      <ol className={`${gridStyle} empty:hidden`}>
        {placed.map((character, index) => (
          <CharacterCard key={character.id} character={character} eager={index < firstRow}>
            <p className="order-first mb-2 flex items-center gap-2 type-small text-text-2">
              <Badge tone={index < 3 ? 'red' : 'ink'}>{t('rankings.place', { place: index + 1 })}</Badge>
              {t('rankings.members', { count: character.members })}
            </p>
          </CharacterCard>
        ))}
      </ol>
      <Section title={t('rankings.unplaced.character')} items={others}>
        <ul className={gridStyle}>
          {others.map((character) => (
            <CharacterCard key={character.id} character={character} />
          ))}
        </ul>
      </Section>
    </>
  );
}

function NovelRanking({ items, genre }: Novels): ReactElement {
  const { t } = useTranslation(['discovery', 'novels']);
  const [placed, others] = parted(items);
  const noted = placed.map((novel) => ({
    ...novel,
    note: t('rankings.readers', {
      count: novel.members,
      percent: Math.round((100 * novel.finishers) / novel.members),
    }),
  }));
  return (
    <>
      <FilterChips
        name="topic"
        label={t('fields.genres')}
        values={topicsOf.novel}
        current={genre}
        labelOf={(choice) => (choice ? t(`novels:genres.${choice}`) : t('rankings.all'))}
        className="-mb-6 py-4"
      />
      {noted.length > 0 && <NovelGrid items={noted} ranked eager />}
      <Section title={t('rankings.unplaced.novel')} items={others}>
        <NovelGrid items={others} />
      </Section>
    </>
  );
}

export default function Rankings(): ReactElement {
  const { t } = useTranslation('discovery');
  const format = useFormat();
  const linkTo = useSearchLink();
  const ranking = useLoaderData<typeof loader>();
  const { kind, list, items, countedAt } = ranking;
  return (
    <Page>
      <PageHeader
        title={t(`rankings.titles.${kind}`)}
        action={
          <div className="flex grow flex-wrap items-center gap-2 sm:grow-0">
            {workKinds.map((other) => (
              <Chip key={other} to={`?kind=${other}`} selected={other === kind}>
                {t(`kinds.${other}`)}
              </Chip>
            ))}
            {ranking.kind === 'novel' && <AiFilterMenu current={ranking.ai} />}
          </div>
        }
      />
      <Tabs
        label={t('rankings.listLabel')}
        tabs={listsOf[kind].map((other) => ({
          to: linkTo({ list: other }),
          label: t(`rankings.lists.${other}`),
          current: other === list,
        }))}
        className="-mt-3"
      />
      <div className="grid grid-cols-1 gap-10">
        {ranking.kind === 'novel' ? <NovelRanking {...ranking} /> : <CharacterRanking {...ranking} />}
        {items.length === 0 && (
          <EmptyState icon={Crown} title={t(countedAt ? 'rankings.empty' : 'rankings.uncounted')} />
        )}
        <Card as="section" tone="outline" title={t('rankings.how.title')}>
          <div className="space-y-2 text-text-2">
            <p>{t(`rankings.how.${kind}`, { episodes: discoveryRules.episodesReadThrough })}</p>
            <p>
              {t('rankings.how.periods', {
                days: discoveryRules.newDays,
                minutes: discoveryRules.everyMinutes,
              })}
            </p>
            {countedAt && (
              <p className="type-small text-text-3">
                {t('rankings.countedAt', { time: format.dateTime(countedAt) })}
              </p>
            )}
          </div>
        </Card>
      </div>
    </Page>
  );
}
