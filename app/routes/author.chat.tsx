import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ChevronLeft, MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Avatar } from '#app/ui/avatar.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { imageSource } from '#domain/base/images.ts';
import { roomMessageLimits } from '#domain/community/limits.ts';

export const handle: RouteHandle = { i18n: ['authorRoom'], layout: 'full' };
export const meta = pageMeta('authorRoom', (t) => t('title'));

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<Outputs['authorRoom']['read'] & { messageId: string }> {
  const before = Number(new URL(request.url).searchParams.get('before')) || undefined;
  return load(request, async () => {
    await api.authorRoom.markSeen();
    return { ...(await api.authorRoom.read({ before })), messageId: newId() };
  });
}

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    if (field(form, 'intent') === 'remove')
      return redirectWithUndo(
        '/author/chat',
        t('chat:message.removed'),
        await api.authorRoom.remove({ id: field(form, 'id') }),
      );
    if (field(form, 'intent') === 'mute') {
      await api.audience.mute({ memberId: field(form, 'memberId'), level: 'mute' });
      return redirectWithFlash('/author/chat', t('authorRoom:muted'));
    }
    await api.authorRoom.post({ id: field(form, 'id'), message: field(form, 'message') });
    return redirect('/author/chat', 303);
  });
}

export default function AuthorRoom(): ReactElement {
  const { t } = useTranslation(['authorRoom', 'common']);
  const format = useFormat();
  const isAdminViewer = useViewer()?.staffRole === 'admin';
  const { messages, hasOlder, messageId } = useLoaderData<typeof loader>();
  return (
    <div className="mx-auto flex min-h-0 w-full max-w-read flex-1 flex-col">
      <div className="flex min-h-15 items-center gap-1 border-b px-1.5 md:px-4">
        <IconLink to="/" icon={ChevronLeft} label={t('common:nav.home')} className="md:hidden" />
        <h1 className="type-h3">{t('title')}</h1>
      </div>
      <div
        role="log"
        aria-label={t('title')}
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto p-4 -outline-offset-2 not-has-[+*]:hidden"
      >
        <div className="mb-auto grid grid-cols-1 gap-4">
          {hasOlder && (
            <ButtonLink to={`?before=${messages[0]?.seq ?? ''}`} variant="quiet">
              {t('older')}
            </ButtonLink>
          )}
          {messages.length === 0 && <EmptyState icon={MessagesSquare} title={t('empty')} />}
          {messages.map(({ id, userId, name, photo, isAdmin, isMine, text, createdAt }) => (
            <article key={id} className="flex items-start gap-3">
              <Avatar name={name} {...imageSource(photo, 80)} size="sm" />
              <div className="min-w-0 flex-1">
                <p className="flex flex-wrap items-center gap-x-2 type-label">
                  {name}
                  {isAdmin && <Badge tone="info">{t('common:role.admin')}</Badge>}
                  <span className="text-xs font-normal text-text-3">{format.relative(createdAt)}</span>
                </p>
                <p className="type-chat whitespace-pre-wrap">{text}</p>
              </div>
              {isMine || isAdminViewer ? (
                <ActionForm intent="remove" hidden={{ id }} submit={t('remove')} variant="quiet" />
              ) : (
                <ActionForm
                  intent="mute"
                  hidden={{ id, memberId: userId }}
                  submit={t('mute')}
                  variant="quiet"
                />
              )}
            </article>
          ))}
        </div>
      </div>
      <ActionForm
        keepsDraft
        intent="post"
        submit={t('send')}
        variant="red"
        className="grid-cols-[minmax(0,1fr)_auto]! items-start gap-2! border-t p-3"
      >
        {(fieldOf) => (
          <>
            <input type="hidden" name="id" value={messageId} />
            <TextField
              {...fieldOf('message')}
              label={t('fields.message')}
              placeholder={t('placeholder')}
              hideLabel
              autoComplete="off"
              autoFocus
              limit={roomMessageLimits.max}
            />
          </>
        )}
      </ActionForm>
    </div>
  );
}
