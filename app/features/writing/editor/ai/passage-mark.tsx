import { clsx } from 'clsx';
import { LoaderCircle, Sparkles } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Editor } from 'slate';
import { ReactEditor, useSlateStatic } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { useStore } from '#app/ui/store.ts';
import { fadeMs, type Enhancer, type Mark } from './enhancer.ts';
import { piecesOf } from './passage.ts';

type Box = Record<'left' | 'top' | 'width' | 'height', number>;

function boxesOf(editor: Editor, { places }: Mark, frame: DOMRect): Box[] {
  const boxes = places
    .flatMap(({ current }) => (current ? piecesOf(editor, current) : []))
    .flatMap((piece) => [...ReactEditor.toDOMRange(editor, piece).getClientRects()])
    .map(({ left, top, width, height }) => ({
      left: left - frame.left,
      top: top - frame.top,
      width,
      height,
    }));
  // A run that is covered whole is reported twice, as an element and as text.
  return [...new Map(boxes.map((box) => [`${box.left} ${box.top}`, box])).values()].sort(
    (a, b) => a.top - b.top,
  );
}

function Overlay({ mark }: { mark: Mark }): ReactElement {
  const { t } = useTranslation('enhancements');
  const editor = useSlateStatic();
  const frame = useRef<HTMLDivElement>(null);
  const [boxes, setBoxes] = useState<Box[]>([]);

  useEffect(() => {
    let request = requestAnimationFrame(function measure() {
      request = requestAnimationFrame(measure);
      try {
        const next = frame.current ? boxesOf(editor, mark, frame.current.getBoundingClientRect()) : [];
        setBoxes((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
      } catch {
        // The page has not caught up with the text yet. It will have by the next frame.
      }
    });
    return () => cancelAnimationFrame(request);
  }, [editor, mark]);

  const isWorking = mark.phase === 'working';
  const last = boxes.at(-1);
  return (
    <div
      ref={frame}
      role="status"
      style={{ transitionDuration: `${fadeMs}ms` }}
      className={clsx(
        'pointer-events-none absolute inset-0 transition-opacity',
        mark.phase === 'fading' && 'opacity-0',
      )}
    >
      {boxes.map((box, index) => (
        <span
          key={index}
          style={box}
          className={clsx('absolute border-b border-ai', isWorking ? 'border-dashed bg-ai/5' : 'bg-ai/15')}
        />
      ))}
      {last && (
        <span
          className="absolute flex whitespace-nowrap"
          style={{ top: last.top + last.height + 2, left: `min(${last.left + last.width}px, 100% - 8rem)` }}
        >
          <Badge
            tone="ai"
            icon={isWorking ? LoaderCircle : Sparkles}
            className={clsx(isWorking && '*:animate-spin')}
          >
            {t(isWorking ? 'working' : mark.task === 'rewrite' ? 'done' : 'continued')}
          </Badge>
        </span>
      )}
    </div>
  );
}

/** Laid over the text, in a positioned parent. Marking the text up instead would disturb a composition. */
export function PassageMark({ enhancer }: { enhancer: Enhancer }): ReactElement | null {
  const { mark } = useStore(enhancer.state);
  return mark ? <Overlay mark={mark} /> : null;
}
