import { clsx } from 'clsx';
import type { LucideProps } from 'lucide-react';
import type { ReactElement } from 'react';

/** What the build puts in place of each imported icon. See `scripts/icon-sprite.js`. */
export function spriteIcon(name: string): (props: LucideProps) => ReactElement {
  const shape = <use href={`${import.meta.env.VITE_ICONS as string}#${name}`} />;
  return function Icon({ size = 24, className, fill, strokeWidth, style, ...rest }) {
    return (
      <svg
        width={size}
        height={size}
        className={clsx('icon', className)}
        style={{ fill, strokeWidth, ...style }}
        aria-hidden={rest['aria-label'] ? undefined : true}
        {...rest}
      >
        {shape}
      </svg>
    );
  };
}
