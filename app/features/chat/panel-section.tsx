import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { useRoomLink } from './room.ts';

interface PanelSectionProps {
  title: ReactNode;
  more?: { to: string; label: string };
  children: ReactNode;
}

export function PanelSection({ title, more, children }: PanelSectionProps): ReactElement {
  return (
    <section className="pb-2 [section+&]:border-t [section+&]:pt-2">
      <div className="flex min-h-touch items-center justify-between gap-2">
        <h2 className="min-w-0 type-h3">{title}</h2>
        {more && (
          <Link
            to={more.to}
            preventScrollReset
            className="flex min-h-touch shrink-0 items-center text-sm text-text-2 hover:underline"
          >
            {more.label}
            <ChevronRight size={16} />
          </Link>
        )}
      </div>
      {children}
    </section>
  );
}

/** The panel folded into one line, for screens with no room beside the chat. */
export function PanelStrip({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation('chat');
  return (
    <div className="relative mx-auto flex max-w-xl items-center gap-3.5 rounded-card border bg-surface py-2.5 pr-2.5 pl-3.5 shadow-1">
      {children}
      <Link
        to={useRoomLink()('panel')}
        preventScrollReset
        aria-label={t('panel')}
        className="text-text-3 after:absolute after:inset-0"
      >
        <ChevronDown size={20} />
      </Link>
    </div>
  );
}
