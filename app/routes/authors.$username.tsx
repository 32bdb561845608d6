import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { NovelGrid } from '#app/features/novels/reading/novel-grid.tsx';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { Page } from '#app/ui/page.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import { imageSource } from '#domain/base/images.ts';

export const handle: RouteHandle = { i18n: ['novels', 'reading'] };
export const meta = pageMeta<'reading', typeof loader>('reading', (_t, data) => ({
  title: data?.author.name,
  description: data?.items
    .slice(0, 5)
    .map((novel) => novel.title)
    .join(' · '),
}));

export function loader({
  request,
  params: { username = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<Outputs['reading']['novels'] & { author: Outputs['reading']['author'] }> {
  return load(request, async () => ({
    author: await api.reading.author({ username }),
    ...(await api.reading.novels({ author: username, sort: 'updated', ...cursorOf(request) })),
  }));
}

export default function AuthorPage(): ReactElement {
  const { t } = useTranslation('reading');
  const format = useFormat();
  const { author, items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <Page>
      <header className="mb-8 grid grid-cols-[auto_1fr] items-center gap-5 border-b pb-8 md:gap-x-8">
        <Avatar name={author.name} {...imageSource(author.photo, 160)} size="xl" />
        <div className="min-w-0">
          <h1 className="type-display">{author.name}</h1>
          {author.statusMessage && <p className="text-text-2">{author.statusMessage}</p>}
          <p className="mt-1 flex flex-wrap gap-x-4 text-text-3">
            <span>
              {t('counts.episodes')} {format.count(author.episodeCount)}
            </span>
            <span>
              {t('counts.views')} {format.count(author.viewCount)}
            </span>
            <span>
              {t('novel.favorite')} {format.count(author.favoriteCount)}
            </span>
          </p>
        </div>
        {author.bio && (
          <p className="col-span-full max-w-2xl whitespace-pre-line text-text-2">{author.bio}</p>
        )}
      </header>
      <SectionHeader title={t('novelCount', { count: author.novelCount })} />
      <NovelGrid items={items} eager />
      <NextPageLink cursor={nextCursor} />
    </Page>
  );
}
