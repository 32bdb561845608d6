import { useFetcher, useSearchParams } from '@remix-run/react';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { typedPattern } from '#domain/base/search/typing.ts';
import { firstRow, gridStyle } from '../character-grid.tsx';
import { noDialog, useAddress } from '../use-address.ts';
import { FullCard } from './full-card.tsx';
import { serverQuery } from './query.ts';

type ListPage = Outputs['characters']['list'];

interface Place {
  /** Only names with this character are shown. */
  letter: string;
  /** Counts pages from 1. */
  number: number;
}

/** A letter that matches little keeps the list's end in view, and would otherwise load the whole catalogue. */
const mostPagesForLetter = 5;

/** Loads when its link comes into view. Each page has its own fetcher, so a change refreshes them all. */
function NextPage({ cursor, letter, number }: Place & { cursor: string }): ReactElement | null {
  const { t } = useTranslation('characters');
  const { load, data } = useFetcher<{ page: ListPage }>();
  const url = useAddress()({ ...noDialog, cursor });
  const sentinel = useRef<HTMLLIElement>(null);
  const [reached, setReached] = useState(false);
  const isPaused = letter !== '' && number > mostPagesForLetter;

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setReached(true),
      { threshold: 0.1, rootMargin: '50px' },
    );
    if (sentinel.current) observer.observe(sentinel.current);
    return () => observer.disconnect();
  }, [isPaused]);
  useEffect(() => {
    if (reached) load(url);
  }, [reached, load, url]);

  if (data) return <Cards page={data.page} letter={letter} number={number} />;
  if (isPaused) return null;
  return (
    <li ref={sentinel} className="col-span-full flex min-h-16 items-center justify-center">
      {reached ? <Spinner /> : <ButtonLink to={url}>{t('list.more')}</ButtonLink>}
    </li>
  );
}

function Cards({ page, letter, number }: Place & { page: ListPage }): ReactElement {
  const pattern = new RegExp(typedPattern(letter));
  const shown = page.items.filter(({ name }) => pattern.test(name.toLowerCase()));
  return (
    <>
      {shown.map((family, index) => (
        <FullCard key={family.id} family={family} eager={number === 1 && index < firstRow} />
      ))}
      {page.nextCursor && <NextPage cursor={page.nextCursor} letter={letter} number={number + 1} />}
    </>
  );
}

interface EndlessGridProps extends Pick<Place, 'letter'> {
  page: ListPage;
  /** Shown when no page has a card to show. */
  empty: ReactNode;
}

/** For a route whose loader answers `{ page }` to a `cursor` parameter. */
export function EndlessGrid({ page, letter, empty }: EndlessGridProps): ReactElement {
  const [search] = useSearchParams();
  const list = useAddress()({ ...noDialog, q: serverQuery(search.get('q')) ?? null });
  return (
    <>
      <ul className={clsx(gridStyle, 'peer empty:hidden')}>
        <Cards key={list} page={page} letter={letter} number={1} />
      </ul>
      {/* Each page holds its own cards, so only the list itself knows that all are filtered out. */}
      {(letter !== '' || page.items.length === 0) && <div className="hidden peer-empty:block">{empty}</div>}
    </>
  );
}
