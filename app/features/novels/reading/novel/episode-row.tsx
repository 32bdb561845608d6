import { clsx } from 'clsx';
import { Check, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { Link } from '#app/ui/link.tsx';
import { Price } from '#app/ui/price.tsx';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { ProgressBar } from '../progress-bar.tsx';
import { Rating } from '../rating.tsx';
import type { Novel } from './use-novel.ts';

type Episode = Outputs['reading']['episodes']['items'][number];

function Standing({ position }: Pick<Episode, 'position'>): ReactElement | null {
  const { t } = useTranslation('reading');
  if (!position) return null;
  if (position.finished || position.percent === 0)
    return (
      <span className="flex items-center gap-1 type-small text-text-3">
        {position.finished && <Check size={14} />}
        {t(position.finished ? 'read' : 'opened')}
      </span>
    );
  return (
    <span className="flex items-center gap-2 type-small text-accent-text">
      <ProgressBar percent={position.percent} className="w-16 max-sm:hidden" />
      {t('readingAt', { percent: position.percent })}
    </span>
  );
}

export function EpisodeRow({ novel, episode }: { novel: Novel; episode: Episode }): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const format = useFormat();
  const { access, position, publishedAt } = episode;
  const isCurrent = novel.resume?.episodeId === episode.id;
  return (
    <li className="border-b">
      <Link
        to={episodePath(novel.id, episode.id, position?.blockId)}
        aria-current={isCurrent || undefined}
        className={clsx(
          'flex items-center gap-3 rounded-control px-2 py-4 sm:px-4',
          isCurrent ? 'bg-accent-soft' : 'hover:bg-fill',
        )}
      >
        {episode.subtitle && (
          <span
            className={clsx(
              'min-w-10 shrink-0 font-serif font-bold sm:min-w-12 sm:text-base',
              isCurrent ? 'text-accent-text' : 'text-text-3',
            )}
          >
            {t('novels:episodeNumber', { label: episode.label })}
          </span>
        )}
        <span className="min-w-0 flex-1">
          <span
            lang={novel.locale}
            className={clsx('line-clamp-2 type-label', position?.finished && 'text-text-3')}
          >
            {episode.subtitle || t('novels:episodeNumber', { label: episode.label })}
          </span>
          <span className="mt-1 flex flex-wrap items-center gap-x-2.5 type-small text-text-3">
            {publishedAt && <span>{format.relative(publishedAt)}</span>}
            <span>{t('length', { count: episode.characters })}</span>
            <Rating value={episode.rating} />
            {episode.commentCount > 0 && (
              <span className="inline-flex items-center gap-1">
                <MessageCircle size={13} role="img" aria-label={t('counts.comments')} />
                {format.count(episode.commentCount)}
              </span>
            )}
            {episode.isPlayable && <span className="font-semibold text-accent-text">{t('playable')}</span>}
            {episode.isAiAssisted && <span className="text-ai">{t('novels:aiAssisted')}</span>}
          </span>
        </span>
        <span className="flex shrink-0 items-end gap-x-3 gap-y-1 max-sm:flex-col-reverse sm:items-center">
          <Standing position={position} />
          {access === 'free' && <Badge tone="success">{t('novels:free')}</Badge>}
          {access === 'owned' && <Badge>{t('owned')}</Badge>}
          {access === 'rented' && <Badge tone="soft">{t('pass.rented')}</Badge>}
          {access === 'locked' && episode.number <= (novel.pass?.upTo ?? 0) && (
            <Badge tone="soft">{t('pass.short')}</Badge>
          )}
          {(access === 'locked' || access === 'author') && (
            <Price currency="cash" amount={episode.price} className="rounded-control bg-fill px-3 py-2" />
          )}
        </span>
      </Link>
      <HiddenNotice reason={episode.hiddenReason} className="mb-3" />
    </li>
  );
}
