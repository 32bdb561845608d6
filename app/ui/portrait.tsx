import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { backdropFor } from './backdrop.ts';

const outlines = {
  female: 'M35 18C17 18 22 40 16 54h12c-9 4-14 13-14 26h42c0-13-5-22-14-26h12c-6-14-1-36-19-36',
  male: 'M22 33q-3-15 13-14q16-1 13 14a13 15 0 0 1-26 0M6 80q0-27 18-27h22q18 0 18 27',
  other: 'M35 20a13 14 0 1 0 0 28a13 14 0 1 0 0-28M11 80c0-18 8-27 24-27s24 9 24 27',
};

interface PortraitProps {
  src?: string | null;
  srcSet?: string;
  sizes?: string;
  /** Empty when the name is written beside the picture. */
  alt: string;
  /** Picks the backdrop, which shows while the picture loads or when there is none. */
  name?: string;
  /** Picks the outline that stands in for a missing picture. */
  gender?: keyof typeof outlines;
  /** For a picture on the first screen. Others load lazily. */
  eager?: boolean;
  className?: string;
  /** Laid over the picture, such as absolutely placed badges. */
  children?: ReactNode;
}

export function Portrait({
  src,
  srcSet,
  sizes,
  alt,
  name = alt,
  gender = 'other',
  eager,
  className,
  children,
}: PortraitProps): ReactElement {
  return (
    <div className={clsx('relative aspect-7/8 overflow-hidden rounded-card', backdropFor(name), className)}>
      {src ? (
        <img
          loading={eager ? 'eager' : 'lazy'}
          decoding="async"
          sizes={sizes}
          srcSet={srcSet}
          src={src}
          alt={alt}
          className="absolute inset-0 size-full object-cover object-top"
        />
      ) : (
        <svg aria-hidden viewBox="0 0 70 80" className="absolute inset-0 size-full fill-white">
          <circle cx="35" cy="36" r="27" opacity="0.35" />
          <path d={outlines[gender]} opacity="0.75" />
        </svg>
      )}
      {children}
    </div>
  );
}
