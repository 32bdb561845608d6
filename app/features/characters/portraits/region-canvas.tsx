import { clsx } from 'clsx';
import { Plus, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useId, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { imageUrl, type Region } from '#domain/base/images.ts';
import { portraitLimits } from '#domain/characters/limits.ts';

type Point = Pick<Region, 'x' | 'y'>;

const hintMs = 5000;
const step = 0.05;
const centred: Region = { x: 0.35, y: 0.35, width: 0.3, height: 0.3 };
const arrows: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-step, 0],
  ArrowRight: [step, 0],
  ArrowUp: [0, -step],
  ArrowDown: [0, step],
};

const within = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: within((clientX - left) / width, 0, 1), y: within((clientY - top) / height, 0, 1) };
}

function between(a: Point, b: Point): Region {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

function nudged({ x, y, width, height }: Region, [dx, dy]: [number, number], resize: boolean): Region {
  return resize
    ? { x, y, width: within(width + dx, step, 1 - x), height: within(height + dy, step, 1 - y) }
    : { width, height, x: within(x + dx, 0, 1 - width), y: within(y + dy, 0, 1 - height) };
}

/** Marks rectangles on a picture by dragging or with keys, and puts each in the form as a `region`. */
export function RegionCanvas({ portrait }: { portrait: string }): ReactElement {
  const { t } = useTranslation('portraits');
  const helpId = useId();
  const [regions, setRegions] = useState<Region[]>([]);
  const [drag, setDrag] = useState<[Point, Point]>();
  const [showsHint, setShowsHint] = useState(true);
  const last = regions.at(-1);
  const add = (region: Region): void => setRegions([...regions, region].slice(0, portraitLimits.regions));
  const undo = (): void => setRegions(regions.slice(0, -1));

  useEffect(() => {
    const timer = setTimeout(() => setShowsHint(false), hintMs);
    return () => clearTimeout(timer);
  }, []);

  function finishDrag(event: PointerEvent): void {
    if (!drag) return;
    const region = between(drag[0], pointOf(event));
    const { width, height } = event.currentTarget.getBoundingClientRect();
    if (Math.min(region.width * width, region.height * height) > portraitLimits.regionSidePixels) add(region);
    setDrag(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    if (arrow && last) setRegions([...regions.slice(0, -1), nudged(last, arrow, event.shiftKey)]);
    else if (event.key === 'Enter' || event.key === ' ') add(centred);
    else if (event.key === 'Delete' || event.key === 'Backspace') undo();
    else return;
    event.preventDefault();
  }

  return (
    <div className="grid gap-2">
      <div
        role="application"
        tabIndex={0}
        aria-label={t('regions.canvas')}
        aria-describedby={helpId}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag([pointOf(event), pointOf(event)]);
        }}
        onPointerMove={(event) => drag && setDrag([drag[0], pointOf(event)])}
        onPointerUp={finishDrag}
        onPointerCancel={() => setDrag(undefined)}
        className="relative cursor-crosshair touch-none overflow-hidden rounded-card select-none"
      >
        <img src={imageUrl(portrait, 640)} alt="" draggable={false} className="w-full" />
        {[...regions, ...(drag ? [between(...drag)] : [])].map(({ x, y, width, height }, index) => (
          <span
            key={index}
            style={{ left: percent(x), top: percent(y), width: percent(width), height: percent(height) }}
            className="absolute border-2 border-white bg-accent/35 outline outline-black"
          >
            <span className="absolute top-0 left-0 min-w-5 bg-black px-1 text-center text-xs leading-5 font-bold text-white">
              {index + 1}
            </span>
          </span>
        ))}
        <p
          className={clsx(
            'pointer-events-none absolute inset-x-3 bottom-3 rounded-control bg-inverse px-3 py-2 text-center text-sm text-on-inverse transition-[opacity,visibility] duration-500',
            !showsHint && 'invisible opacity-0',
          )}
        >
          {t('regions.hint')}
        </p>
      </div>
      {regions.map(({ x, y, width, height }, index) => (
        <input key={index} type="hidden" name="region" value={[x, y, width, height].join(' ')} />
      ))}
      <p role="status" className="type-label">
        {t('regions.count', { used: regions.length, max: portraitLimits.regions })}
        {last && (
          <span className="sr-only">
            {t('regions.position', {
              x: percent(last.x),
              y: percent(last.y),
              width: percent(last.width),
              height: percent(last.height),
            })}
          </span>
        )}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button icon={Plus} onClick={() => add(centred)}>
          {t('regions.add')}
        </Button>
        <Button icon={Undo2} disabled={!last} onClick={undo}>
          {t('regions.undo')}
        </Button>
        <Button icon={Trash2} disabled={!last} onClick={() => setRegions([])}>
          {t('regions.clear')}
        </Button>
      </div>
      <p id={helpId} className="type-small text-text-3">
        {t('regions.help')}
      </p>
    </div>
  );
}
