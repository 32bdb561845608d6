import { BookMarked, ChevronLeft, Lock, Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { buttonStyle, iconButtonStyle } from '#app/ui/button-style.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { truncate } from '#domain/text.ts';
import { EntryDialog } from './entry-dialog.tsx';
import { ViewLink } from './view-link.tsx';
import { useBible, type BibleData, type Entry } from './view.ts';

const tabs = ['character', 'place', 'thread', 'summary'] as const;
const quiet = buttonStyle({ variant: 'quiet' });

function EntryRow({ entry }: { entry: Entry }): ReactElement {
  const { t } = useTranslation('bible');
  return (
    <li className="flex items-start gap-1">
      <div className="min-w-0 flex-1 py-2">
        <p className="flex flex-wrap items-center gap-1.5 type-small text-text-3">
          {t('episode', { label: entry.episodeLabel })}
          {!entry.byAuthor && <Badge tone="ai">AI</Badge>}
          {entry.isSecret && <Badge icon={Lock}>{t('entry.secret')}</Badge>}
        </p>
        <p className="mt-1 text-sm/relaxed whitespace-pre-wrap">{entry.text}</p>
      </div>
      <ViewLink
        to={{ edit: entry.id }}
        aria-label={t('entry.edit', { text: truncate(entry.text, 30) })}
        className={iconButtonStyle(undefined, '-mr-2.5')}
      >
        <Pencil size={16} />
      </ViewLink>
    </li>
  );
}

function Subject({ subject }: { subject: BibleData['list']['subjects'][number] }): ReactElement {
  const { t } = useTranslation('bible');
  const { view } = useBible();
  const { name, isResolved, total, entries } = subject;
  return (
    <li className="rounded-card border bg-surface px-4 py-2">
      {name && (
        <div className="flex items-center justify-between gap-2 pt-2">
          <h3 className="min-w-0 type-label">{name}</h3>
          {view.kind === 'thread' && (
            <Badge tone={isResolved ? 'success' : 'warning'}>
              {t(isResolved ? 'thread.resolved' : 'thread.open')}
            </Badge>
          )}
        </div>
      )}
      <ul className="divide-y">
        {entries.map((entry) => (
          <EntryRow key={entry.id} entry={entry} />
        ))}
      </ul>
      {name && !view.name && total > entries.length && (
        <ViewLink
          to={{ name, page: undefined }}
          className="flex min-h-touch items-center text-sm text-text-2 hover:underline"
        >
          {t('showAll', { count: total })}
        </ViewLink>
      )}
    </li>
  );
}

export function BibleEntries(): ReactElement {
  const { t } = useTranslation('bible');
  const { view, list, status } = useBible();
  const { kind, page = 1 } = view;
  const edited = list.subjects.flatMap(({ entries }) => entries).find(({ id }) => id === view.edit);
  const whole = { name: undefined, page: undefined };
  return (
    <div className="grid grid-cols-1 content-start gap-3">
      <nav aria-label={t('title')} className="flex shadow-[inset_0_-1px_var(--color-fill-strong)]">
        {tabs.map((tab) => (
          <ViewLink
            key={tab}
            to={{ ...whole, kind: tab }}
            aria-current={tab === kind || undefined}
            className="flex min-h-12 flex-auto items-center justify-center border-b-2 border-transparent px-1 type-label text-text-3 -outline-offset-2 hover:text-text aria-[current]:border-text aria-[current]:text-text"
          >
            {t(`kinds.${tab}`)}
          </ViewLink>
        ))}
      </nav>
      {view.name && (
        <ViewLink to={whole} className={`${quiet} justify-self-start`}>
          <ChevronLeft size={18} />
          {t('backToList')}
        </ViewLink>
      )}
      {list.subjects.length === 0 ? (
        <EmptyState
          icon={BookMarked}
          title={t('empty.title')}
          description={t('empty.body')}
          className="py-8!"
        />
      ) : (
        <ul className="grid grid-cols-1 gap-3">
          {list.subjects.map((subject) => (
            <Subject key={subject.name} subject={subject} />
          ))}
        </ul>
      )}
      <div className="flex justify-center empty:hidden">
        {page > 1 && (
          <ViewLink to={{ page: page - 1 }} className={quiet}>
            {t('newer')}
          </ViewLink>
        )}
        {list.hasMore && (
          <ViewLink to={{ page: page + 1 }} className={quiet}>
            {t('older')}
          </ViewLink>
        )}
      </div>
      {status.episodes.length > 0 && (
        <ViewLink to={{ edit: 'new' }} className={buttonStyle({ variant: 'grey' })}>
          <Plus size={18} />
          {t(`add.${kind}`)}
        </ViewLink>
      )}
      {(edited ?? view.edit === 'new') && <EntryDialog key={view.edit} entry={edited} />}
    </div>
  );
}
