import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { buttonStyle } from '#app/ui/button-style.ts';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { readingLimits } from '#domain/reading/limits.ts';
import { useSearchLink } from '../use-search-link.ts';

interface EpisodePagesProps {
  page: number;
  pageCount: number;
  episodeCount: number;
  latestFirst: boolean;
}

/** Jumps to any range of a long novel. */
export function EpisodePages({
  page,
  pageCount,
  episodeCount,
  latestFirst,
}: EpisodePagesProps): ReactElement {
  const { t } = useTranslation('reading');
  const linkTo = useSearchLink();

  function rangeOf(number: number): string {
    const size = readingLimits.episodesPerPage;
    const ends = [(number - 1) * size + 1, Math.min(number * size, episodeCount)];
    const [from, to] = latestFirst ? ends.map((end) => episodeCount + 1 - end) : ends;
    return t('novel.range', { from, to });
  }

  return (
    <Menu
      align="start"
      triggerClassName={buttonStyle({ variant: 'quiet' })}
      panelClassName="max-h-80!"
      trigger={
        <>
          {rangeOf(page)}
          <ChevronDown size={16} />
        </>
      }
    >
      {Array.from({ length: pageCount }, (_, index) => index + 1).map((number) => (
        <MenuItem key={number} to={`${linkTo({ page: number })}#contents`} selected={number === page}>
          {rangeOf(number)}
        </MenuItem>
      ))}
    </Menu>
  );
}
