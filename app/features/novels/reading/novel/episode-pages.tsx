import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { buttonStyle } from '#app/ui/button-style.ts';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';

interface EpisodePagesProps {
  page: number;
  ranges: { from: string; to: string }[];
}

/** Jumps to any range of a long novel. */
export function EpisodePages({ page, ranges }: EpisodePagesProps): ReactElement {
  const { t } = useTranslation('reading');
  const linkTo = useSearchLink();

  return (
    <Menu
      align="start"
      triggerClassName={buttonStyle({ variant: 'quiet' })}
      panelClassName="max-h-80!"
      trigger={
        <>
          <span className="max-w-48 truncate">{t('novel.range', { ...ranges[page - 1] })}</span>
          <ChevronDown size={16} />
        </>
      }
    >
      {ranges.map((range, at) => (
        <MenuItem key={at} to={`${linkTo({ page: at + 1 })}#contents`} selected={at + 1 === page}>
          {t('novel.range', range)}
        </MenuItem>
      ))}
    </Menu>
  );
}
