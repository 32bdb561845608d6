import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet, useLoaderData } from '@remix-run/react';
import { BookOpen, ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { StudioNovel } from '#app/features/novels/studio/novel-fields.ts';
import { NovelSummary } from '#app/features/novels/studio/novel-summary.tsx';
import { novelPath, studioPath } from '#app/features/novels/studio/paths.ts';
import { load } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';

export const handle: RouteHandle = { i18n: ['studio', 'novels'] };
export const meta = pageMeta<'studio', typeof loader>('studio', (_t, novel) => novel?.title);

export function loader({ request, params, context: { api } }: LoaderFunctionArgs): Promise<StudioNovel> {
  return load(request, () => api.studio.novels.get({ id: params.novelId ?? '' }));
}

export default function NovelStudio(): ReactElement {
  const { t } = useTranslation('studio');
  const novel = useLoaderData<typeof loader>();
  const path = novelPath(novel.id);
  const tabs = [
    { to: path, label: t('tabs.episodes') },
    { to: `${path}/ai-episode`, label: t('tabs.aiEpisode') },
    ...(['outline', 'cast', 'play', 'bible', 'cover', 'settings', 'import', 'export'] as const).map(
      (tab) => ({
        to: `${path}/${tab}`,
        label: t(`tabs.${tab}`),
      }),
    ),
  ];
  return (
    <Page canvas>
      <div className="-mt-3 mb-2 flex justify-between sm:-mt-5">
        <ButtonLink to={studioPath} variant="quiet" icon={ChevronLeft} className="-ml-4">
          {t('list.title')}
        </ButtonLink>
        {novel.episodeCount > 0 && (
          <ButtonLink to={`/novels/${novel.id}`} variant="quiet" icon={BookOpen} className="-mr-4">
            {t('asReader')}
          </ButtonLink>
        )}
      </div>
      <NovelSummary novel={novel}>
        <h1 className="type-h1">{novel.title}</h1>
      </NovelSummary>
      {novel.isMine ? (
        <Tabs label={novel.title} tabs={tabs} className="my-5" />
      ) : (
        <Notice tone="warning" className="my-5">
          {t('asAdmin')}
        </Notice>
      )}
      <Outlet key={novel.id} context={novel} />
    </Page>
  );
}
