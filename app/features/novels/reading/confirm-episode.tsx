import type { ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { useSubmitting } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import type { Failure } from '#domain/failure.ts';
import { Cover, type CoverNovel } from '../cover.tsx';

export interface ConfirmEpisodeProps {
  novel: CoverNovel;
  episode: { id: string; number: number; label: string; title: string; price: number; characters: number };
  failure: Failure;
}

export default function ConfirmEpisode({ novel, episode, failure }: ConfirmEpisodeProps): ReactElement {
  const { t } = useTranslation(['sales', 'reading']);
  const pending = useSubmitting();
  return (
    <PriceDialog failure={failure} title={t('confirmOne', { label: episode.label })} pending={pending}>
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
