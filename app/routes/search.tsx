import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Search as SearchIcon, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { CharacterGrid } from '#app/features/characters/character-grid.tsx';
import { AiFilterMenu } from '#app/features/novels/reading/ai-filter.tsx';
import { AuthorRow } from '#app/features/novels/reading/author-row.tsx';
import { NovelGrid, type NovelCard } from '#app/features/novels/reading/novel-grid.tsx';
import { choiceOf } from '#app/features/novels/reading/params.server.ts';
import { Section } from '#app/features/site/home/section.tsx';
import { cursorOf, field, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { aiFilters, readingLimits, type AiFilter } from '#domain/novels/reading/limits.ts';
import { cleanText, textLength } from '#domain/text.ts';

export const handle: RouteHandle = { i18n: ['home', 'characters', 'personalities', 'novels', 'reading'] };
export const meta = pageMeta<'home', typeof loader>('home', (t, data) =>
  data?.found ? t('search.results', { query: data.query }) : t('search.title'),
);

const kinds = ['novels', 'characters', 'authors'] as const;
type Kind = (typeof kinds)[number];

interface SearchData {
  query: string;
  /** Without one, the first few of every kind. */
  kind: Kind | undefined;
  ai?: AiFilter;
  /** Null when the query is too short or too long. */
  found: {
    novels: NovelCard[];
    characters: Outputs['characters']['list']['items'];
    authors: Outputs['reading']['authors'];
    nextCursor: string | null;
  } | null;
}

export async function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<SearchData> {
  const search = new URL(request.url).searchParams;
  const query = cleanText(field(search, 'q')).replace(/\s+/g, ' ').trim();
  const kind = choiceOf(search, 'kind', kinds);
  const { min, max } = readingLimits.query;
  if (textLength(query) < min || textLength(query) > max) return { query, kind, found: null };

  const ai = choiceOf(search, 'ai', aiFilters);
  const input = { query, ...(kind && cursorOf(request)) };
  const wants = (other: Kind): boolean => !kind || kind === other;
  const few = (count: number): number | undefined => (kind ? undefined : count);
  const [novels, characters, authors] = await load(request, () =>
    Promise.all([
      wants('novels') ? api.reading.novels({ ...input, ai, limit: few(6) }) : undefined,
      wants('characters') ? api.characters.list({ ...input, limit: few(10) }) : undefined,
      wants('authors') ? api.reading.authors({ query }) : [],
    ]),
  );
  const found = {
    novels: novels?.items ?? [],
    characters: characters?.items ?? [],
    authors: authors.slice(0, few(3)),
    nextCursor: (kind && (novels ?? characters)?.nextCursor) ?? null,
  };
  return { query, kind, ai, found };
}

export default function Search(): ReactElement {
  const { t } = useTranslation(['home', 'reading']);
  const { query, kind, ai, found } = useLoaderData<typeof loader>();
  const linkTo = useSearchLink();
  const browse = (
    <>
      <ButtonLink to="/characters">{t('search.browseCharacters')}</ButtonLink>
      <ButtonLink to="/novels">{t('reading:browse.action')}</ButtonLink>
    </>
  );
  if (!found)
    return (
      <Page>
        <PageHeader title={t('search.title')} />
        <EmptyState
          icon={SearchIcon}
          title={t('search.length', readingLimits.query)}
          description={t('search.hint')}
        >
          {browse}
        </EmptyState>
      </Page>
    );

  const section = (name: Kind): { title: string; moreTo?: string; items: unknown[] } => ({
    title: t(`search.${name}`),
    moreTo: kind ? undefined : linkTo({ kind: name }),
    items: found[name],
  });
  return (
    <Page>
      <PageHeader
        title={t('search.results', { query })}
        action={(kind === 'novels' || ai) && <AiFilterMenu current={ai} />}
      />
      <Tabs
        label={t('search.title')}
        className="-mt-3 mb-6"
        tabs={[undefined, ...kinds].map((name) => ({
          to: linkTo({ kind: name }),
          label: name ? t(`search.${name}`) : t('reading:browse.all'),
          current: name === kind,
        }))}
      />
      <div className="grid grid-cols-1 gap-10">
        <Section {...section('novels')}>
          <NovelGrid items={found.novels} eager />
        </Section>
        <Section {...section('characters')}>
          <CharacterGrid items={found.characters} />
        </Section>
        <Section {...section('authors')}>
          <div className="grid grid-cols-1 gap-3 md:grid-cols-3">
            {found.authors.map((author) => (
              <AuthorRow
                key={author.username}
                author={author}
                note={
                  author.novelCount > 0
                    ? t('reading:novelCount', { count: author.novelCount })
                    : `@${author.username}`
                }
              />
            ))}
          </div>
        </Section>
      </div>
      {kinds.every((name) => found[name].length === 0) && (
        <EmptyState icon={SearchX} title={t('search.nothing')} description={t('search.hint')}>
          {browse}
        </EmptyState>
      )}
      <NextPageLink cursor={found.nextCursor} />
    </Page>
  );
}
