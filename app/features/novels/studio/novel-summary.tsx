import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Cover } from '../cover.tsx';
import type { StudioNovel } from './novel-fields.ts';

/** The cover, the state and the counts, around a heading. */
export function NovelSummary({ novel, children }: { novel: StudioNovel; children: ReactNode }): ReactElement {
  const { t } = useTranslation(['studio', 'novels']);
  const days = novel.publishDays.map((day) => t(`novels:weekdays.${day}`)).join('·');
  return (
    <div className="flex min-w-0 items-center gap-4 sm:gap-5">
      <Cover novel={novel} size="md" />
      <div className="min-w-0 space-y-1.5">
        <p className="flex flex-wrap gap-1.5">
          {!novel.isActive ? (
            <Badge tone="warning">{t('serial.off')}</Badge>
          ) : novel.episodeCount === 0 ? (
            <Badge>{t('serial.unpublished')}</Badge>
          ) : (
            <Badge tone={novel.status === 'ongoing' ? 'success' : 'info'}>
              {t(`novels:statuses.${novel.status}`)}
            </Badge>
          )}
          <Badge>{days ? `${days} ${novel.publishTime}` : t('novels:freeSchedule')}</Badge>
        </p>
        {children}
        <p className="text-sm text-text-2">
          {t('summary.episodes', { published: novel.episodeCount, waiting: novel.waitingCount })}
        </p>
        <p className="type-small text-text-3">
          {t('summary.readers', { views: novel.viewCount, favorites: novel.favoriteCount })}
        </p>
      </div>
    </div>
  );
}
