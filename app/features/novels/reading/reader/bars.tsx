import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, Heart, List, MessageCircle } from 'lucide-react';
import type { ReactElement, ReactNode, RefObject } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Link } from '#app/ui/link.tsx';
import { ToggleForm } from '#app/ui/quick-form.tsx';
import { episodePath, novelPath } from '#domain/novels/reading/paths.ts';
import { BuyButton } from '../buy-episode.tsx';
import { BookmarkButton } from './bookmark-button.tsx';
import { CommentsLink } from './comments-link.tsx';
import type { Episode } from './episode.ts';
import { paperButton } from './paper.ts';
import { usePlace } from './use-place.ts';

function LikeButton({ episode }: { episode: Episode }): ReactElement {
  const { t } = useTranslation('reading');
  const format = useFormat();
  return (
    <ToggleForm on={episode.mine.liked} count={episode.likeCount} className="flex">
      {(like) => (
        <button type="submit" aria-pressed={like.on} className={paperButton}>
          <Heart
            size={20}
            role="img"
            aria-label={t('counts.likes')}
            className={clsx(like.on && 'fill-accent text-accent')}
          />
          {format.count(like.count)}
        </button>
      )}
    </ToggleForm>
  );
}

function Onward({
  episode: { novel, next, access, price, pass },
  contents,
}: {
  episode: Episode;
  contents: string;
}): ReactElement {
  const { t } = useTranslation(['reading', 'sales']);
  const look = { size: 'lg', className: 'ml-auto max-w-64 flex-1 px-3!' } as const;
  if (access === 'locked')
    return (
      <>
        {next && (
          <Link
            to={episodePath(novel.id, next.id)}
            rel="next"
            aria-label={t('reader.next')}
            className={paperButton}
          >
            <ChevronRight size={22} />
          </Link>
        )}
        <BuyButton label={t('sales:buyShort')} price={price} className={look.className} />
      </>
    );
  if (!next)
    return (
      <ButtonLink to={contents} {...look}>
        {t('reader.contents')}
      </ButtonLink>
    );
  // The next page offers the pass, if the reader holds one that opens it.
  if (next.access === 'locked' && (!pass || pass.backAt || next.number > pass.upTo))
    return <BuyButton label={t('reader.next')} price={next.price} className={look.className} />;
  return (
    <ButtonLink to={episodePath(novel.id, next.id)} rel="next" variant="red" {...look}>
      {t('reader.next')}
      <ChevronRight size={18} />
    </ButtonLink>
  );
}

interface BarsProps {
  episode: Episode;
  text: RefObject<HTMLElement>;
  settingsMenu: ReactNode;
  /** They do not step aside, as they do while the reader scrolls on. */
  staysInView: boolean;
}

/** Above and below the text. They follow the scrolling, so that the text itself is never rendered for it. */
export function Bars({ episode, text, settingsMenu, staysInView }: BarsProps): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const format = useFormat();
  const viewer = useViewer();
  const { novel, previous } = episode;
  const readable = episode.access !== 'locked';
  const place = usePlace(text, episode.document[0]?.id ?? '');
  const immersed = place.immersed && !staysInView;
  const contents = novel.isOpen ? novelPath(novel.id) : '/my-library/purchases';
  const bar =
    'fixed inset-x-0 z-30 bg-paper px-[env(safe-area-inset-left)] transition-transform duration-200 has-focus-visible:translate-y-0 has-open:translate-y-0';
  return (
    <>
      <header className={clsx(bar, 'top-0 border-b border-current/10', immersed && '-translate-y-full')}>
        <div className="mx-auto flex h-header max-w-3xl items-center gap-1 px-1.5">
          <Link to={contents} aria-label={t('reader.contents')} className={paperButton}>
            <List size={22} />
          </Link>
          <p lang={novel.locale} className="min-w-0 flex-1">
            <span className="block truncate type-label">
              {t('novels:episodeName', { label: episode.label, subtitle: episode.subtitle })}
            </span>
            <span className="block truncate type-small text-paper-text-2">{novel.title}</span>
          </p>
          {readable && (
            <BookmarkButton
              blockId={place.blockId}
              marked={episode.mine.bookmarks.includes(place.blockId)}
              size={21}
              className={paperButton}
            />
          )}
          {settingsMenu}
        </div>
        {readable && (
          <div
            aria-hidden
            className="absolute top-full -z-10 h-0.5 bg-accent"
            style={{ width: `${place.percent}%` }}
          />
        )}
      </header>
      <nav
        data-reader-bar
        aria-label={t('reader.navigation')}
        className={clsx(bar, 'bottom-0 z-20! border-t border-current/10', immersed && 'translate-y-full')}
      >
        <div className="mx-auto flex max-w-3xl items-center gap-1 py-2.5 pr-3 pb-[max(0.625rem,env(safe-area-inset-bottom))] pl-1.5">
          {previous && (
            <Link to={episodePath(novel.id, previous.id)} rel="prev" className={paperButton}>
              <ChevronLeft size={22} />
              <span className="pr-1 max-sm:sr-only">{t('reader.previous')}</span>
            </Link>
          )}
          {readable && <LikeButton episode={episode} />}
          {(readable || viewer?.staffRole === 'admin') && (
            <CommentsLink className={paperButton}>
              <MessageCircle size={20} role="img" aria-label={t('counts.comments')} />
              {format.count(episode.commentCount)}
            </CommentsLink>
          )}
          <Onward episode={episode} contents={contents} />
        </div>
      </nav>
    </>
  );
}
