import { Form, useLocation, useNavigate, useNavigation, useSearchParams } from '@remix-run/react';
import { Search, SearchX } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { useAddress } from '../use-address.ts';
import { EndlessGrid } from './endless-grid.tsx';
import { minQueryLength, serverQuery } from './query.ts';

const debounceMs = 300;

interface ChoiceChipsProps {
  label: string;
  /** The parameter that it sets. The first option is its default. */
  name: string;
  options: { value: string; label: string }[];
}

export function ChoiceChips({ label, name, options }: ChoiceChipsProps): ReactElement {
  const address = useAddress();
  const value = useSearchParams()[0].get(name);
  const current = options.find((option) => option.value === value) ?? options[0];
  return (
    <nav
      aria-label={label}
      className="flex shrink-0 gap-1.5 not-first:border-l not-first:pl-3 lg:last-of-type:ml-auto lg:last-of-type:border-0"
    >
      {options.map((option, index) => (
        <Chip
          key={option.value}
          selected={option === current}
          to={address({ [name]: index === 0 ? null : option.value, cursor: null })}
        >
          {option.label}
        </Chip>
      ))}
    </nav>
  );
}

interface BrowserProps {
  page: Outputs['characters']['list'];
  /** Shown when nothing is listed and nothing is being looked for. */
  empty: ReactNode;
  /** Filters and orders. */
  children: ReactNode;
}

/** A search box over an endless grid. One character filters the loaded cards, and more ask the server. */
export function CharacterBrowser({ page, empty, children }: BrowserProps): ReactElement {
  const { t } = useTranslation('vault');
  const [search] = useSearchParams();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const asked = search.get('q') ?? '';
  const [typed, setTyped] = useState(asked);
  const box = useRef<HTMLInputElement>(null);
  const next = useNavigation().location;
  const isSearching = next?.pathname === pathname;
  const query = serverQuery(typed);
  const target = useAddress()({ q: query ?? null, cursor: null });
  // A link that is loading, such as the reset, may ask for it already, and a search would cancel that link.
  const isStale =
    query !== serverQuery(isSearching ? (new URLSearchParams(next.search).get('q') ?? '') : asked);

  // Back, or a link, changes the query from outside the box.
  useEffect(() => {
    if (document.activeElement !== box.current) setTyped(asked);
  }, [asked]);
  useEffect(() => {
    if (!isStale) return;
    const timer = setTimeout(() => navigate(target, { replace: true, preventScrollReset: true }), debounceMs);
    return () => clearTimeout(timer);
  }, [isStale, target, navigate]);

  const letter = query ? '' : typed.normalize('NFC').trim().toLowerCase();
  const isFiltered =
    Boolean(letter) || ['q', 'scope', 'filter', 'tag', 'cursor'].some((name) => search.has(name));
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Form
          role="search"
          data-page-search
          aria-label={t('search.label')}
          preventScrollReset
          className="relative w-full lg:w-80"
        >
          {['scope', 'filter', 'tag', 'sort'].map(
            (name) =>
              search.has(name) && (
                <input key={name} type="hidden" name={name} value={search.get(name) ?? ''} />
              ),
          )}
          <Search size={18} className="pointer-events-none absolute inset-y-0 left-4 my-auto text-text-3" />
          <input
            ref={box}
            type="search"
            name="q"
            maxLength={100}
            autoComplete="off"
            aria-label={t('search.label')}
            placeholder={t('search.placeholder')}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            className="min-h-touch w-full rounded-pill bg-fill pr-4 pl-11 type-chat"
          />
        </Form>
        <div className="-mx-gutter flex grow gap-3 overflow-x-auto px-gutter py-1 lg:mx-0 lg:px-1">
          {children}
        </div>
      </div>
      <div aria-live="polite" className="flex min-h-6 sm:min-h-9 items-center type-small text-text-3">
        {letter
          ? t('search.tooShort', { min: minQueryLength })
          : isSearching && <Spinner size="sm" message={t('search.searching')} />}
      </div>
      <EndlessGrid
        page={page}
        letter={letter}
        empty={
          isFiltered ? (
            <EmptyState icon={SearchX} title={t('search.none')} description={t('search.noneHint')}>
              <ButtonLink to={pathname} onClick={() => setTyped('')}>
                {t('search.reset')}
              </ButtonLink>
            </EmptyState>
          ) : (
            empty
          )
        }
      />
    </>
  );
}
