import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Chip } from './chip.tsx';
import { useCurrentInView } from './tabs.tsx';
import { useSearchLink } from './use-search-link.ts';

interface FilterChipsProps<Value> {
  label: string;
  /** The parameter that it sets. */
  name: string;
  values: readonly Value[];
  current: Value | undefined;
  /** Without a value, it names the chip that takes the filter off. */
  labelOf: (value: Value | undefined) => string;
  className?: string;
}

/** A row of links that narrow the page's list. It scrolls sideways on a phone. */
export function FilterChips<Value extends string>({
  label,
  name,
  values,
  current,
  labelOf,
  className,
}: FilterChipsProps<Value>): ReactElement {
  const linkTo = useSearchLink();
  return (
    <nav
      ref={useCurrentInView()}
      aria-label={label}
      className={clsx('-mx-gutter flex gap-2 overflow-x-auto px-gutter md:flex-wrap', className)}
    >
      {[undefined, ...values].map((value) => (
        <Chip key={value ?? ''} to={linkTo({ [name]: value })} selected={value === current}>
          {labelOf(value)}
        </Chip>
      ))}
    </nav>
  );
}
