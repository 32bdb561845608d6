import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useNow } from '#app/lib/now.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Link } from '#app/ui/link.tsx';
import { novelPath } from '#domain/novels/reading/paths.ts';
import { day } from '#domain/time.ts';
import { Cover } from '../cover.tsx';
import { Rating } from './rating.tsx';

export type NovelCard = Outputs['reading']['novels']['items'][number] & {
  unreadCount?: number;
  note?: string;
};

function Tile({ novel, rank, eager }: { novel: NovelCard; rank?: number; eager?: boolean }): ReactElement {
  const { t, locale: language } = useTranslation(['reading', 'novels']);
  const isFresh = useNow() - Date.parse(novel.lastPublishedAt ?? '') < day;
  return (
    <Link
      to={novelPath(novel.id)}
      prefetch="intent"
      lang={novel.locale}
      className="group block rounded-cover"
    >
      <Cover novel={novel} eager={eager} className="transition-shadow group-hover:shadow-2" />
      <span className="mt-2.5 line-clamp-2 type-label">
        {rank && (
          <span className={clsx('mr-1.5', rank <= 3 ? 'text-accent-text' : 'text-text-3')}>{rank}</span>
        )}
        {novel.title}
      </span>
      <span className="mt-1 flex flex-wrap items-center gap-x-1.5 gap-y-1 type-small text-text-3">
        <span className="truncate">{novel.author?.name ?? novel.penName ?? t('novels:siteAuthor')}</span>
        <Rating value={novel.rating} />
      </span>
      {novel.note && (
        <span lang={language} className="mt-1 block type-small text-text-2">
          {novel.note}
        </span>
      )}
      <span lang={language} className="mt-1.5 flex flex-wrap gap-1 empty:hidden">
        {novel.unreadCount ? (
          <Badge tone="red">{t('library.unread', { count: novel.unreadCount })}</Badge>
        ) : (
          isFresh && <Badge tone="soft">{t('fresh')}</Badge>
        )}
        {novel.status !== 'ongoing' && <Badge>{t(`novels:statuses.${novel.status}`)}</Badge>}
        {novel.isAiAssisted && <Badge tone="ai">{t('novels:aiAssisted')}</Badge>}
      </span>
    </Link>
  );
}

interface NovelGridProps {
  items: NovelCard[];
  ranked?: boolean;
  /** For a grid on the first screen. */
  eager?: boolean;
}

const firstRow = 6;

/** Needs the `reading` and `novels` texts. */
export function NovelGrid({ items, ranked, eager }: NovelGridProps): ReactElement {
  return (
    <ul className="grid grid-cols-3 gap-x-3 gap-y-7 sm:gap-x-4 md:grid-cols-6">
      {items.map((novel, index) => (
        <li key={novel.id} className="min-w-0">
          <Tile novel={novel} rank={ranked ? index + 1 : undefined} eager={eager && index < firstRow} />
        </li>
      ))}
    </ul>
  );
}
