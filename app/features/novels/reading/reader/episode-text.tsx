import { clsx } from 'clsx';
import { MessageCircle } from 'lucide-react';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { blockText, type Block } from '#domain/novels/document.ts';
import type { ReaderSettings } from '#domain/novels/reading/settings.ts';
import { DocumentView } from '../../document-view.tsx';
import { BookmarkButton } from './bookmark-button.tsx';
import { CommentsLink } from './comments-link.tsx';
import type { Episode } from './episode.ts';
import { typeStyle } from './paper.ts';

// Small to the eye, and a full target to the finger.
const mark =
  'relative ml-2 inline-flex h-6 min-w-8 items-center justify-center gap-1 rounded-pill border border-current/35 px-1.5 align-middle font-sans type-badge text-paper-text-2 select-none after:absolute after:-inset-x-1 after:-inset-y-2.5 hover:bg-paper-mark';

const highlight =
  '[&>*]:rounded-xs [&>:is([data-spoken],:has([data-chosen]))]:bg-paper-mark [&>:is([data-spoken],:has([data-chosen]))]:shadow-[0_0_0_0.5rem_var(--color-paper-mark)]';

/** Pressing a paragraph offers to comment on it or to bookmark it. */
export function EpisodeText({
  episode,
  settings,
}: {
  episode: Episode;
  settings: ReaderSettings;
}): ReactElement {
  const { t } = useTranslation('reading');
  const format = useFormat();
  const [chosen, choose] = useState<string>();
  const counts = new Map(episode.paragraphComments);
  const locked = episode.access === 'locked';

  function chooseAt({ target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('a, button') || getSelection()?.toString()) return;
    const id = target.closest<HTMLElement>('[data-block]')?.dataset.block;
    choose(id === chosen ? undefined : id);
  }

  function marksAfter(block: Block): ReactNode {
    const count = counts.get(block.id) ?? 0;
    const marked = episode.mine.bookmarks.includes(block.id);
    const asked = block.id === chosen || settings.marks === 'all';
    const offered = asked && (block.type === 'image' || blockText(block).trim() !== '');
    const showsComments = offered || (count > 0 && settings.marks !== 'none');
    if (!showsComments && !marked) return null;
    return (
      <span data-chosen={block.id === chosen || undefined} className="whitespace-nowrap">
        {showsComments && (
          <CommentsLink
            blockId={block.id}
            aria-label={t('reader.paragraphComments', { count })}
            className={mark}
          >
            <MessageCircle size={12} />
            {count > 0 && format.count(count)}
          </CommentsLink>
        )}
        {(offered || marked) && (
          <BookmarkButton blockId={block.id} marked={marked} size={13} className={mark} />
        )}
      </span>
    );
  }

  return (
    <div
      style={typeStyle(settings)}
      onClick={chooseAt}
      className={clsx('tracking-[-0.015em] [hanging-punctuation:first]', locked && 'mask-b-from-40%')}
    >
      <DocumentView
        document={episode.document}
        lang={episode.novel.locale}
        after={locked ? undefined : marksAfter}
        className={highlight}
      />
    </div>
  );
}
