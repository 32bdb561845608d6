import { useFetcher } from '@remix-run/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '#app/lib/api.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { firstRow, gridStyle } from '../character-grid.tsx';
import { useAddress } from '../use-address.ts';
import { FullCard } from './full-card.tsx';

type ListPage = Outputs['characters']['list'];

/** Loads when its link comes into view. Each page has its own fetcher, so a change refreshes them all. */
function NextPage({ cursor }: { cursor: string }): ReactElement {
  const { t } = useTranslation('characters');
  const { load, data } = useFetcher<{ page: ListPage }>();
  const url = useAddress()({ cursor, dialog: null, target: null });
  const sentinel = useRef<HTMLLIElement>(null);
  const [reached, setReached] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setReached(true),
      { threshold: 0.1, rootMargin: '50px' },
    );
    if (sentinel.current) observer.observe(sentinel.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (reached) load(url);
  }, [reached, load, url]);

  if (data) return <Cards page={data.page} />;
  return (
    <li ref={sentinel} className="col-span-full flex min-h-16 items-center justify-center">
      {reached ? <Spinner /> : <ButtonLink to={url}>{t('list.more')}</ButtonLink>}
    </li>
  );
}

function Cards({ page, eager = 0 }: { page: ListPage; eager?: number }): ReactElement {
  return (
    <>
      {page.items.map((family, index) => (
        <FullCard key={family.id} family={family} eager={index < eager} />
      ))}
      {page.nextCursor && <NextPage cursor={page.nextCursor} />}
    </>
  );
}

/** For a route whose loader answers `{ page }` to a `cursor` parameter. */
export function EndlessGrid({ page }: { page: ListPage }): ReactElement {
  const list = useAddress()({ dialog: null, target: null });
  return (
    <ul className={gridStyle}>
      <Cards key={list} page={page} eager={firstRow} />
    </ul>
  );
}
