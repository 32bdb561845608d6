import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { Outlet, useLoaderData, useLocation } from '@remix-run/react';
import { Gift, PenLine, Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { BestComments } from '#app/features/community/comments/best-comments.tsx';
import type { Comment } from '#app/features/community/comments/comment-text.tsx';
import { AuthorRow } from '#app/features/novels/reading/author-row.tsx';
import { NovelGrid, type NovelCard } from '#app/features/novels/reading/novel-grid.tsx';
import { NovelBanner } from '#app/features/novels/reading/novel/banner.tsx';
import type { Novel } from '#app/features/novels/reading/novel/use-novel.ts';
import { idParam } from '#app/features/novels/reading/params.server.ts';
import { quickly } from '#app/features/novels/reading/quickly.server.ts';
import { act, field, load } from '#app/lib/action.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { ReportLink } from '#app/ui/report-link.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { imageUrl } from '#domain/base/images.ts';
import { noticesPath, novelPath, tipPath } from '#domain/novels/reading/paths.ts';
import { truncate } from '#domain/text.ts';

export const handle: RouteHandle = { i18n: ['comments'] };
export const meta = pageMeta<'reading', typeof loader>('reading', (_t, data) => {
  const { title, description = '', cover } = data?.novel ?? {};
  return { title, description: truncate(description, 160), image: cover && imageUrl(cover, 640) };
});

export function loader({
  request,
  params,
  context: { api },
}: LoaderFunctionArgs): Promise<{ novel: Novel; best: Comment[]; similar: NovelCard[] }> {
  const novelId = idParam(params.novelId);
  return load(request, async () => {
    const [novel, comments, similar] = await Promise.all([
      api.reading.novel({ novelId }),
      api.comments.list({ novelId, sort: 'best' }),
      api.discovery.similarNovels({ novelId }),
    ]);
    return { novel, similar, best: comments.items.filter((comment) => comment.likeCount > 0).slice(0, 3) };
  });
}

export function action({ request, params, context: { api } }: ActionFunctionArgs): Promise<Response> {
  return act(request, (form) =>
    quickly(
      request,
      form,
      api.reading.setFavorite({ novelId: idParam(params.novelId), favorite: field(form, 'on') === 'true' }),
    ),
  );
}

export default function NovelPage(): ReactElement {
  const { t } = useTranslation('reading');
  const format = useFormat();
  const { novel, best, similar } = useLoaderData<typeof loader>();
  const { pathname } = useLocation();
  const isAdmin = useViewer()?.role === 'admin';
  const path = novelPath(novel.id);
  return (
    <>
      <NovelBanner novel={novel} />
      <div className="page-width grid grid-cols-1 items-start gap-x-14 gap-y-10 pt-4 pb-20 lg:grid-cols-[minmax(0,1fr)_22.5rem]">
        <div id="contents">
          <HiddenNotice reason={novel.hiddenReason} className="mb-3" />
          {(!novel.isActive || novel.episodeCount === 0) && (
            <Notice className="mb-3">{t('novel.unlisted')}</Notice>
          )}
          <Tabs
            label={novel.title}
            tabs={[
              {
                to: path,
                label: `${t('counts.episodes')} ${format.number(novel.episodeCount)}`,
                current: [path, `${path}/buy`, tipPath(novel.id)].includes(pathname),
              },
              ...(novel.latestNotice || novel.isMine
                ? [{ to: noticesPath(novel.id), label: t('novel.notices') }]
                : []),
              { to: `${path}/about`, label: t('novel.about') },
              { to: `${path}/comments`, label: t('counts.comments') },
            ]}
          />
          <Outlet context={novel} />
        </div>
        <aside className="grid grid-cols-1 gap-8 lg:pt-4">
          {novel.isMine && (
            <ButtonLink to={`/author/novels/${novel.id}`} icon={PenLine}>
              {t('novel.manage')}
            </ButtonLink>
          )}
          {isAdmin && !novel.isMine && (
            <ButtonLink to={`/author/novels/${novel.id}/settings`} icon={Settings}>
              {t('novel.manageAsAdmin')}
            </ButtonLink>
          )}
          {novel.author && <AuthorRow author={novel.author} note={t('novel.moreByAuthor')} />}
          {novel.takesTips && !novel.isMine && (
            <ButtonLink to={tipPath(novel.id)} preventScrollReset rel="nofollow" icon={Gift}>
              {t('tip')}
            </ButtonLink>
          )}
          {novel.tags.length > 0 && (
            <section>
              <h2 className="mb-3 type-h3">{t('novel.tags')}</h2>
              <div className="flex flex-wrap gap-2">
                {novel.tags.map((tag) => (
                  <Chip key={tag} to={`/novels?tag=${encodeURIComponent(tag)}`}>
                    #{tag}
                  </Chip>
                ))}
              </div>
            </section>
          )}
          {best.length > 0 && <BestComments items={best} />}
          {!novel.isMine && <ReportLink kind="novel" id={novel.id} className="-ml-2 justify-self-start" />}
        </aside>
        {similar.length > 0 && (
          <section className="lg:col-span-2">
            <SectionHeader title={t('novel.similar')} />
            <NovelGrid items={similar} />
          </section>
        )}
      </div>
    </>
  );
}
