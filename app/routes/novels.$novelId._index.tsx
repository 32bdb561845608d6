import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ArrowUpDown, BookOpen, ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { EpisodePages } from '#app/features/novels/reading/novel/episode-pages.tsx';
import { EpisodeRow } from '#app/features/novels/reading/novel/episode-row.tsx';
import { useNovel } from '#app/features/novels/reading/novel/use-novel.ts';
import { choiceOf, countOf, idParam } from '#app/features/novels/reading/params.server.ts';
import { PassStatus } from '#app/features/novels/reading/pass.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { noticesPath } from '#domain/novels/reading/paths.ts';

export function loader({
  request,
  params,
  context,
}: LoaderFunctionArgs): Promise<Outputs['reading']['episodes'] & { latestFirst: boolean }> {
  const search = new URL(request.url).searchParams;
  const order = choiceOf(search, 'order', ['latest']);
  return load(request, async () => ({
    ...(await context.api.reading.episodes({
      novelId: idParam(params.novelId),
      order,
      page: countOf(search, 'page'),
    })),
    latestFirst: order === 'latest',
  }));
}

export default function Episodes(): ReactElement {
  const { t } = useTranslation('reading');
  const novel = useNovel();
  const { items, ...pages } = useLoaderData<typeof loader>();
  const linkTo = useSearchLink();
  const forSale = items
    .filter((episode) => episode.access === 'locked' || episode.access === 'rented')
    .map((episode) => episode.number);
  if (items.length === 0) return <EmptyState icon={BookOpen} title={t('novel.noEpisodes')} />;
  return (
    <>
      {novel.latestNotice && (
        <Link
          to={noticesPath(novel.id)}
          preventScrollReset
          className="flex min-h-13 items-center gap-2 border-b hover:underline"
        >
          <Badge tone="ink">{t('novel.notices')}</Badge>
          <span lang={novel.locale} className="truncate font-medium">
            {novel.latestNotice.title}
          </span>
        </Link>
      )}
      {novel.pass && novel.pass.upTo > 0 && (
        <div className="pt-4">
          <PassStatus pass={novel.pass} />
        </div>
      )}
      <div className="-mx-2 flex flex-wrap items-center py-1.5 sm:mx-0">
        {pages.pageCount > 1 && <EpisodePages {...pages} />}
        <ButtonLink
          to={linkTo({ order: pages.latestFirst ? undefined : 'latest', page: undefined })}
          preventScrollReset
          variant="quiet"
          icon={ArrowUpDown}
        >
          {t(pages.latestFirst ? 'novel.latestFirst' : 'novel.firstFirst')}
        </ButtonLink>
        {forSale.length > 0 && (
          <ButtonLink
            to={`buy?from=${Math.min(...forSale)}`}
            preventScrollReset
            variant="quiet"
            icon={ListChecks}
            className="ml-auto"
          >
            {t('novel.buySeveral')}
          </ButtonLink>
        )}
      </div>
      <ol className="border-t">
        {items.map((episode) => (
          <EpisodeRow key={episode.id} novel={novel} episode={episode} />
        ))}
      </ol>
      {pages.page < pages.pageCount && (
        <ButtonLink to={`${linkTo({ page: pages.page + 1 })}#contents`} className="mt-4 w-full">
          {t('novel.moreEpisodes')}
        </ButtonLink>
      )}
    </>
  );
}
