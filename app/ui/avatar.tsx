import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { backdropFor } from './backdrop.ts';

const sizes = { sm: 36, md: 48, lg: 60, xl: 96 };

interface AvatarProps {
  /** Its first letter stands in for a missing picture. */
  name: string;
  src?: string | null;
  srcSet?: string;
  size?: keyof typeof sizes;
  className?: string;
}

/** Decorative: write the name beside it, or on the control that holds it. */
export function Avatar({ name, src, srcSet, size = 'md', className }: AvatarProps): ReactElement {
  const pixels = sizes[size];
  return (
    <span
      aria-hidden
      style={{ width: pixels, height: pixels, fontSize: pixels * 0.4 }}
      className={clsx(
        'inline-flex shrink-0 items-center justify-center overflow-hidden rounded-pill font-bold text-on-portrait',
        backdropFor(name),
        className,
      )}
    >
      {src ? (
        <img
          loading="lazy"
          decoding="async"
          sizes={`${pixels}px`}
          srcSet={srcSet}
          src={src}
          alt=""
          className="size-full object-cover object-top"
        />
      ) : (
        Array.from(name)[0]?.toUpperCase()
      )}
    </span>
  );
}
