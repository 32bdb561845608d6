import { Form } from '@remix-run/react';
import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { linkToMessage, speakerOf, useRoom } from '../room.ts';
import { SearchField } from '../search-field.tsx';
import { RoomDialog } from './room-dialog.tsx';

const lettersBefore = 24;

/** The text from just before the query's first word, which is marked. */
function Match({ text, query }: { text: string; query: string }): ReactElement {
  const [word = ''] = query.normalize('NFC').split(/\s+/);
  const start = text.toLowerCase().indexOf(word.toLowerCase());
  if (start < 0) return <>{text}</>;
  const before = Array.from(text.slice(0, start));
  return (
    <>
      {before.length > lettersBefore && '…'}
      {before.slice(-lettersBefore).join('')}
      <mark className="bg-accent-soft font-semibold text-accent-text">
        {text.slice(start, start + word.length)}
      </mark>
      {text.slice(start + word.length)}
    </>
  );
}

export function SearchDialog({
  query,
  results,
}: {
  query: string;
  results: Outputs['chat']['search'] | null;
}): ReactElement {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const room = useRoom();
  return (
    <RoomDialog title={t('search.title')}>
      <Form role="search" replace>
        <SearchField label={t('fields.query')} action={t('search.action')} defaultValue={query} />
      </Form>
      {results?.items.length === 0 && <EmptyState icon={Search} title={t('search.empty')} />}
      <ul className="-mx-3 mt-2">
        {results?.items.map((message) => (
          <li key={message.id}>
            <Link to={linkToMessage(room, message.seq)} className="block rounded-control p-3 hover:bg-fill">
              <span className="type-small text-text-3">
                {speakerOf(room, message)?.name ?? t('you')} · {format.dateTime(message.createdAt)}
              </span>
              <span className="line-clamp-2">
                <Match text={message.text} query={query} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <NextPageLink cursor={results?.nextCursor} name="before" variant="quiet" className="w-full">
        {t('older')}
      </NextPageLink>
    </RoomDialog>
  );
}
