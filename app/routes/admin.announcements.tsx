import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { act, cursorOf, field, load, requestOf, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { announcementLimits } from '#domain/base/notifications.ts';

export const handle: RouteHandle = { i18n: ['notifications'] };

export function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<Outputs['notifications']['announcements']> {
  const { cursor } = cursorOf(request);
  return load(request, () => context.api.notifications.announcements({ cursor }));
}

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    if (form.has('id')) await api.notifications.withdraw({ id: field(form, 'id') });
    else
      await api.notifications.announce({
        ...requestOf(form),
        title: field(form, 'title'),
        message: field(form, 'message'),
        isImportant: form.has('isImportant'),
      });
    return redirectWithFlash(
      '/admin/announcements',
      t(form.has('id') ? 'notifications:announce.withdrawn' : 'notifications:announce.sent'),
    );
  });
}

export default function Announcements(): ReactElement {
  const { t } = useTranslation(['notifications', 'admin']);
  const format = useFormat();
  const { items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('admin:sections.announcements')} />
      <div className="grid grid-cols-1 gap-4">
        <Card>
          <ActionForm intent="announce" keepsDraft submit={t('announce.send')} variant="red">
            {(fieldOf) => (
              <>
                <TextField
                  {...fieldOf('title')}
                  label={t('fields.title')}
                  limit={announcementLimits.title.max}
                />
                <TextArea
                  {...fieldOf('message')}
                  label={t('fields.message')}
                  limit={announcementLimits.message.max}
                />
                <Checkbox
                  name="isImportant"
                  label={t('important')}
                  defaultChecked={fieldOf('isImportant').defaultValue !== undefined}
                />
              </>
            )}
          </ActionForm>
        </Card>
        {items.map(({ id, title, message, isImportant, createdAt }) => (
          <Card
            key={id}
            as="article"
            title={title}
            action={
              <ActionForm intent="withdraw" hidden={{ id }} submit={t('announce.withdraw')} variant="grey" />
            }
          >
            <p className="whitespace-pre-line">{message}</p>
            <p className="mt-2 type-small text-text-3">
              {format.dateTime(createdAt)} {isImportant && <Badge tone="soft">{t('important')}</Badge>}
            </p>
          </Card>
        ))}
      </div>
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
