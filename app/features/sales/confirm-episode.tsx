import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Cover, type CoverNovel } from '#app/features/novels/cover.tsx';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { useSubmitting } from '#app/lib/submission.ts';
import { Notice } from '#app/ui/notice.tsx';
import type { Failure } from '#domain/failure.ts';

export interface ConfirmEpisodeProps {
  novel: CoverNovel;
  episode: { id: string; number: number; title: string; price: number; characters: number };
  failure: Failure;
}

/** The price to confirm, or else why the episode could not be bought. */
export default function ConfirmEpisode({ novel, episode, failure }: ConfirmEpisodeProps): ReactElement {
  const { t } = useTranslation(['sales', 'reading']);
  const pending = useSubmitting();
  if (!failure.quote)
    return (
      <Notice tone="danger" className="fixed inset-x-4 bottom-24 z-30 mx-auto max-w-md shadow-2">
        {failure.message}
      </Notice>
    );
  return (
    <PriceDialog failure={failure} title={t('confirmOne', { number: episode.number })} pending={pending}>
      <div className="flex items-center gap-4">
        <Cover novel={novel} size="sm" />
        <div className="min-w-0">
          <p className="truncate type-label">{episode.title}</p>
          <p className="type-small text-text-3">
            {novel.title} · {t('reading:length', { count: episode.characters })}
          </p>
          <p className="mt-1 type-small text-text-3">{t('yoursForGood')}</p>
        </div>
      </div>
    </PriceDialog>
  );
}
