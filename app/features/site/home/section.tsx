import { useId, type ReactElement, type ReactNode } from 'react';
import { SectionHeader } from '#app/ui/section-header.tsx';

interface SectionProps {
  title: string;
  moreTo?: string;
  action?: ReactNode;
  /** With none, the section is left out. */
  items: unknown[];
  children: ReactNode;
}

export function Section({ items, children, ...header }: SectionProps): ReactElement | null {
  const id = useId();
  if (items.length === 0) return null;
  return (
    <section aria-labelledby={id} className="drawn-when-near">
      <SectionHeader id={id} {...header} />
      {children}
    </section>
  );
}
