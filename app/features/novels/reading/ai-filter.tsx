import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { buttonStyle } from '#app/ui/button-style.ts';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { aiFilters, type AiFilter } from '#domain/novels/reading/limits.ts';

/** Sets the page's `ai` parameter. */
export function AiFilterMenu({ current }: { current: AiFilter | undefined }): ReactElement {
  const { t } = useTranslation('reading');
  const linkTo = useSearchLink();
  return (
    <Menu
      triggerClassName={buttonStyle({ variant: 'quiet' })}
      className="ml-auto"
      trigger={
        <>
          {t(`browse.ai.${current ?? 'with'}`)}
          <ChevronDown size={16} />
        </>
      }
    >
      {[undefined, ...aiFilters].map((ai) => (
        <MenuItem key={ai ?? ''} to={linkTo({ ai })} selected={ai === current}>
          {t(`browse.ai.${ai ?? 'with'}`)}
        </MenuItem>
      ))}
    </Menu>
  );
}
