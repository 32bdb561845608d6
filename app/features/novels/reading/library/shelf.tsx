import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';

interface ShelfProps {
  name: 'favorites' | 'recent' | 'purchases' | 'bookmarks';
  icon: LucideIcon;
  page: { items: unknown[]; nextCursor: string | null };
  children: ReactNode;
}

/** One tab of the library: its page of items, or the way to a first one. */
export function Shelf({ name, icon, page, children }: ShelfProps): ReactElement {
  const { t } = useTranslation('reading');
  if (page.items.length === 0)
    return (
      <EmptyState icon={icon} title={t(`library.empty.${name}`)}>
        <ButtonLink to="/novels">{t('browse.action')}</ButtonLink>
      </EmptyState>
    );
  return (
    <>
      {children}
      <NextPageLink cursor={page.nextCursor} />
    </>
  );
}

export const shelfRows = '-mx-3 grid grid-cols-1 gap-x-8 md:grid-cols-2 [&>li]:flex [&>li]:items-center';
