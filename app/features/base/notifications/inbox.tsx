import { clsx } from 'clsx';
import { BellOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';

interface InboxProps {
  inbox: Outputs['notifications']['list'];
  heading: ReactNode;
  children: ReactNode;
}

export function Inbox({ inbox, heading, children }: InboxProps): ReactElement {
  const { t } = useTranslation('notifications');
  const format = useFormat();
  const form = useForm({ inPlace: true });
  return (
    <Form form={form} action="/notifications">
      <div className="flex min-h-touch items-center justify-between gap-2 pl-3">
        {heading}
        {inbox.unreadCount > 0 && (
          <Button type="submit" variant="quiet">
            {t('readAll')}
          </Button>
        )}
      </div>
      <FormError failure={form.failure} />
      {inbox.items.length === 0 ? (
        <EmptyState icon={BellOff} title={t('empty')} />
      ) : (
        <p className="mb-1 px-3 type-small text-text-3">
          {t('counts', { unread: inbox.unreadCount, total: inbox.totalCount })}
        </p>
      )}
      <ul>
        {inbox.items.map(({ id, type, isImportant, title, message, url, readAt, createdAt }) => (
          <li key={id}>
            <button
              type="submit"
              name="open"
              value={`${id} ${url ?? ''}`}
              className="block w-full rounded-control p-3 text-left -outline-offset-2 hover:bg-fill"
            >
              <span className="flex items-center gap-1.5">
                {!readAt && (
                  <span role="img" aria-label={t('unread')} className="size-2 rounded-pill bg-thread" />
                )}
                <Badge>{t(`types.${type}`)}</Badge>
                {isImportant && <Badge tone="soft">{t('important')}</Badge>}
                <span className="ml-auto text-xs text-text-3">{format.relative(createdAt)}</span>
              </span>
              <span className={clsx('mt-1.5 block', readAt ? 'text-text-2' : 'font-semibold')}>{title}</span>
              <span className="block text-sm whitespace-pre-line text-text-3">{message}</span>
            </button>
          </li>
        ))}
      </ul>
      {children}
    </Form>
  );
}
