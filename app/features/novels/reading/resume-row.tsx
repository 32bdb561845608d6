import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { Cover } from '../cover.tsx';
import { ProgressBar } from './progress-bar.tsx';

interface ResumeRowProps {
  read: Outputs['reading']['recent']['items'][number];
  className?: string;
}

/** Leads straight to the paragraph where reading stopped. */
export function ResumeRow({ read: { novel, place, readAt }, className }: ResumeRowProps): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const format = useFormat();
  return (
    <Link
      to={episodePath(novel.id, place.episodeId, place.blockId)}
      className={clsx('flex min-w-0 items-center gap-4 rounded-card p-3 hover:bg-fill', className)}
    >
      <Cover novel={novel} size="sm" />
      <span className="min-w-0 flex-1">
        <span className="flex items-baseline justify-between gap-2">
          <span className="truncate type-label">{novel.title}</span>
          <span className="shrink-0 text-xs text-text-3">{format.relative(readAt)}</span>
        </span>
        <span className="mt-0.5 block truncate text-sm text-text-2">
          {t('novels:episodeName', { label: place.label, subtitle: place.subtitle })}
        </span>
        <span className="mt-1.5 flex items-center gap-2 type-small text-text-3">
          {place.percent === 0
            ? t('upNext')
            : place.percent === 100
              ? t('read')
              : t('readingAt', { percent: place.percent })}
          <ProgressBar percent={place.percent} className="flex-1" />
        </span>
      </span>
    </Link>
  );
}
