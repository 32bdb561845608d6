// The text stays one column, and turning a page scrolls it by whole lines. So anchors, bookmarks and the saved place
// work as they do when scrolling.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useState, type MutableRefObject, type ReactElement, type RefObject } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { edgeAt, nextPage, pageNumbers, previousPage, type Box } from '#domain/novels/reading/pages.ts';
import { paperButton } from './paper.ts';
import { readingLine } from './use-place.ts';
import { isBusy, type TurnPage } from './use-turning.ts';

/** The row with the page's number, above the bar. */
const footHeight = 44;
const wheelRestMs = 400;

function linesOf(block: Element): DOMRect[] {
  if (!block.matches('p[data-block], blockquote')) return [block.getBoundingClientRect()];
  const range = document.createRange();
  range.selectNodeContents(block);
  return [...range.getClientRects()];
}

function boxesOf(article: Element): Box[] {
  const blocks = article.querySelectorAll(
    ':scope > :not(footer, :has([data-block])), [data-block], footer > *',
  );
  const boxes: Box[] = [];
  for (const rect of [...blocks].flatMap(linesOf)) {
    const [top, bottom, last] = [rect.top + scrollY, rect.bottom + scrollY, boxes.at(-1)];
    // The runs and the marks of one line.
    if (last && top < last.bottom - 4)
      Object.assign(last, { top: Math.min(top, last.top), bottom: Math.max(bottom, last.bottom) });
    else if (bottom > top) boxes.push({ top, bottom });
  }
  return boxes;
}

function frame(): { top: number; bottom: number } {
  const bar = document.querySelector<HTMLElement>('[data-reader-bar]')?.offsetHeight ?? 0;
  return { top: readingLine(), bottom: innerHeight - bar - footHeight };
}

interface PagesProps {
  text: RefObject<HTMLElement>;
  /** Set while this is shown, for the arrow keys and swipes. */
  turnPage: MutableRefObject<TurnPage | undefined>;
}

export default function Pages({ text, turnPage }: PagesProps): ReactElement | null {
  const { t } = useTranslation('reading');
  const [view, setView] = useState<{ top: number; cut: number; foot: number; page: number; pages: number }>();

  useEffect(() => {
    const article = text.current?.closest('article');
    if (!article) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    let boxes: Box[] = [];
    let wheeledAt = 0;
    const show = (y: number): void => scrollTo({ top: y - frame().top, behavior: 'instant' });

    function settle(): void {
      const { top, bottom } = frame();
      const height = Math.max(1, bottom - top);
      // A scroll position is rounded to a whole pixel.
      const start = edgeAt(boxes, scrollY + top + 1, height);
      if (start < scrollY + top - 1) return show(start);
      const end = nextPage(boxes, start, height) ?? Infinity;
      setView({
        top,
        foot: bottom,
        cut: Math.min(bottom, end - scrollY),
        ...pageNumbers(boxes, start, height),
      });
    }

    function turn(direction: 1 | -1): boolean {
      const { top, bottom } = frame();
      const height = Math.max(1, bottom - top);
      const to = (direction > 0 ? nextPage : previousPage)(
        boxes,
        edgeAt(boxes, scrollY + top + 1, height),
        height,
      );
      if (to !== null) show(to);
      return to !== null;
    }

    function onTap(event: MouseEvent): void {
      const side = Math.floor((3 * event.clientX) / innerWidth) - 1;
      if (side === 0 || isBusy() || (event.target as Element).closest('a, button, label, input, header, nav'))
        return;
      // The middle of the page still chooses a paragraph.
      event.stopPropagation();
      turn(side > 0 ? 1 : -1);
    }

    function onKey(event: KeyboardEvent): void {
      const forward = [' ', 'PageDown', 'ArrowDown'].includes(event.key);
      const isFree =
        !isBusy() && !(event.key === ' ' && (event.target as Element).closest('button, summary, input'));
      if (!isFree || !(forward || ['PageUp', 'ArrowUp'].includes(event.key))) return;
      event.preventDefault();
      turn(forward && !event.shiftKey ? 1 : -1);
    }

    function onWheel({ deltaY, timeStamp, ctrlKey }: WheelEvent): void {
      if (ctrlKey || deltaY === 0 || isBusy() || timeStamp - wheeledAt < wheelRestMs) return;
      wheeledAt = timeStamp;
      turn(deltaY > 0 ? 1 : -1);
    }

    function layOut(): void {
      if (article) boxes = boxesOf(article);
      settle();
    }

    const layout = new ResizeObserver(layOut);
    layout.observe(article);
    document.fonts.addEventListener('loadingdone', layOut, { signal });
    addEventListener('resize', layOut, { signal });
    addEventListener('scroll', settle, { signal, passive: true });
    addEventListener('keydown', onKey, { signal });
    addEventListener('wheel', onWheel, { signal, passive: true });
    article.parentElement?.addEventListener('click', onTap, { signal, capture: true });
    turnPage.current = turn;
    return () => {
      layout.disconnect();
      listening.abort();
      turnPage.current = undefined;
    };
  }, [text, turnPage]);

  // The last page needs room below it, to start at the top.
  const locked =
    'html{overflow:hidden}article{padding-bottom:100dvh!important;touch-action:pinch-zoom}article img{max-height:60dvh;object-fit:contain}';
  const step = (direction: 1 | -1) => (): void => void turnPage.current?.(direction);
  return (
    <>
      <style>{locked}</style>
      {view && (
        <>
          <div className="fixed inset-x-0 top-0 z-10 bg-paper" style={{ height: view.top - 1 }} />
          <div className="fixed inset-x-0 bottom-0 z-10 bg-paper" style={{ top: view.cut - 1 }} />
          <div
            className="fixed inset-x-0 z-10 flex items-center justify-center gap-2 text-paper-text-2"
            style={{ top: view.foot }}
          >
            <button type="button" aria-label={t('pages.previous')} onClick={step(-1)} className={paperButton}>
              <ChevronLeft size={18} />
            </button>
            <span role="status" className="type-small tabular-nums">
              {view.page} / {view.pages}
            </span>
            <button type="button" aria-label={t('pages.next')} onClick={step(1)} className={paperButton}>
              <ChevronRight size={18} />
            </button>
          </div>
        </>
      )}
    </>
  );
}
