import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '#app/ui/card.tsx';
import { Knot } from '#app/ui/knot.tsx';
import { Stars } from '#app/ui/stars.tsx';
import { QuickForm, useQuickAction } from '../quick-form.tsx';
import type { Episode } from './episode.ts';

function RatingForm({ episode }: { episode: Episode }): ReactElement {
  const { t } = useTranslation('reading');
  const fetcher = useQuickAction();
  return (
    <QuickForm fetcher={fetcher} className="text-center">
      <p className="text-sm text-paper-text-2">{t('reader.rate')}</p>
      <Stars
        name="rating"
        size="lg"
        value={Number(fetcher.formData?.get('rating') ?? episode.mine.rating)}
        label={t('fields.rating')}
        starLabel={(count) => t('reader.stars', { count })}
      />
      <p className="min-h-lh type-small text-paper-text-2">
        {episode.rating !== null &&
          t('reader.meanRating', { rating: episode.rating.toFixed(1), count: episode.ratingCount })}
      </p>
    </QuickForm>
  );
}

/** What follows the last line: the knot, the stars, and then a stack of cards. */
export function EpisodeEnd({ episode }: { episode: Episode }): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const { novel, next, authorNote } = episode;
  return (
    <footer id="end" className="mt-14 grid grid-cols-1 gap-4">
      <div aria-hidden className="mx-auto flex items-end">
        <span className="mb-[5px] h-0.5 w-14 bg-linear-to-l from-thread" />
        <Knot className="-mx-px" />
        <span className="mb-[5px] h-0.5 w-14 bg-linear-to-r from-thread" />
      </div>
      {!novel.isMine && <RatingForm episode={episode} />}
      {authorNote && (
        <Card as="section" title={t('novels:authorNote')} className="text-text">
          <p lang={novel.locale} className="whitespace-pre-wrap text-text-2">
            {authorNote}
          </p>
        </Card>
      )}
      {novel.isOpen && (
        <p className="text-center text-sm text-paper-text-2">
          {next
            ? t('reader.upNext', { number: next.number, title: next.title })
            : t(novel.status === 'completed' ? 'reader.theEnd' : 'reader.caughtUp')}
        </p>
      )}
    </footer>
  );
}
