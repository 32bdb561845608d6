import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { Cover, type CoverNovel } from '../../cover.tsx';

interface EpisodeLinkProps {
  novel: CoverNovel & { id: string };
  episode: { id: string; label: string; subtitle: string };
  blockId?: string;
  /** A line under the titles. */
  children: ReactNode;
}

export function EpisodeLink({ novel, episode, blockId, children }: EpisodeLinkProps): ReactElement {
  const { t } = useTranslation('novels');
  return (
    <Link
      to={episodePath(novel.id, episode.id, blockId)}
      className="flex min-w-0 flex-1 items-center gap-4 rounded-card p-3 hover:bg-fill"
    >
      <Cover novel={novel} size="sm" />
      <span className="min-w-0">
        <span className="block truncate type-label">
          {t('episodeName', { label: episode.label, subtitle: episode.subtitle })}
        </span>
        <span className="mt-0.5 block truncate text-sm text-text-2">{novel.title}</span>
        <span className="mt-1 line-clamp-2 type-small text-text-3">{children}</span>
      </span>
    </Link>
  );
}
