import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from './link.tsx';

interface SectionHeaderProps {
  /** The heading's id, for the section's `aria-labelledby`. */
  id?: string;
  title: ReactNode;
  note?: ReactNode;
  /** Adds a "See all" link. */
  moreTo?: string;
  action?: ReactNode;
}

export function SectionHeader({ id, title, note, moreTo, action }: SectionHeaderProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className="mb-3 flex min-h-touch items-center gap-3">
      <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
        <h2 id={id} className="min-w-0 type-h2">
          {title}
        </h2>
        {note && <p className="text-text-3">{note}</p>}
      </div>
      {action}
      {moreTo && (
        <Link
          to={moreTo}
          aria-describedby={id}
          className="flex min-h-touch shrink-0 items-center gap-0.5 rounded-badge text-sm font-medium text-text-2 hover:text-text"
        >
          {t('ui.seeAll')}
          <ChevronRight size={16} />
        </Link>
      )}
    </div>
  );
}
