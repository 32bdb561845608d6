import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import { useState, type ReactElement } from 'react';

const sizes = { sm: 16, md: 22, lg: 30 };

interface StarsProps {
  /** The field that a star submits to the form around it. */
  name: string;
  value: number;
  max?: number;
  size?: keyof typeof sizes;
  label: string;
  starLabel: (stars: number) => string;
}

/** Each star submits its value, and the current one submits 0. */
export function Stars({ name, value, max = 5, size = 'md', label, starLabel }: StarsProps): ReactElement {
  const [hovered, setHovered] = useState<number>();
  return (
    <div role="group" aria-label={label} className="inline-flex" onPointerLeave={() => setHovered(undefined)}>
      {Array.from({ length: max }, (_, index) => index + 1).map((stars) => (
        <button
          key={stars}
          type="submit"
          name={name}
          value={stars === value ? 0 : stars}
          aria-label={starLabel(stars)}
          aria-pressed={stars === value}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setHovered(stars)}
          onClick={() => setHovered(undefined)}
          className="grid size-touch place-items-center rounded-pill transition-transform active:scale-90"
        >
          <Star
            size={sizes[size]}
            strokeWidth={1.5}
            className={clsx(stars <= (hovered ?? value) ? 'fill-star-fill text-star' : 'text-line-strong')}
          />
        </button>
      ))}
    </div>
  );
}
