import { clsx } from 'clsx';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';

const threads = {
  bottom: {
    place: 'bottom-0',
    path: 'M0 262C150 296 380 280 470 226C560 172 528 138 497 152C462 168 478 250 560 226C760 168 1090 270 1200 46',
  },
  top: {
    place: 'top-0',
    path: 'M0 70C160 0 300 10 420 34C600 70 760 20 890 40C1010 60 1090 150 1052 176C1020 196 996 140 1040 112C1096 78 1160 120 1200 164',
  },
};

interface BannerProps extends ComponentPropsWithoutRef<'section'> {
  /** The edge that the red thread runs along. */
  thread?: keyof typeof threads;
}

/** A night sky crossed by the thread. The caller sets its padding and layout. */
export function Banner({ thread = 'bottom', className, children, ...props }: BannerProps): ReactElement {
  const { place, path } = threads[thread];
  return (
    <section
      className={clsx(
        'relative isolate overflow-hidden rounded-sheet bg-night text-on-night [--color-focus:#fff]',
        className,
      )}
      {...props}
    >
      <svg
        aria-hidden
        viewBox="0 0 1200 300"
        fill="none"
        className={clsx('absolute left-0 -z-10 w-full', place)}
      >
        <path d={path} stroke="#ff5470" strokeWidth={2} vectorEffect="non-scaling-stroke" />
      </svg>
      {children}
    </section>
  );
}
