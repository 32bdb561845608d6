import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { Megaphone, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNovel } from '#app/features/novels/reading/novel/use-novel.ts';
import { idParam } from '#app/features/novels/reading/params.server.ts';
import { act, field, load, requestOf } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { noticeLimits } from '#domain/novels/limits.ts';
import { noticesPath } from '#domain/novels/reading/paths.ts';

export const handle: RouteHandle = { i18n: ['notices'] };

type Notices = Outputs['reading']['notices'];

export function loader({ request, params, context: { api } }: LoaderFunctionArgs): Promise<Notices> {
  return load(request, () => api.reading.notices({ novelId: idParam(params.novelId) }));
}

export function action({ request, params, context }: ActionFunctionArgs): Promise<Response> {
  const { api, t } = context;
  const novelId = idParam(params.novelId);
  const back = noticesPath(novelId);
  return act(request, async (form) => {
    const [intent, id] = [field(form, 'intent'), field(form, 'id')];
    if (intent === 'remove')
      return redirectWithUndo(back, t('notices:removed'), await api.studio.notices.remove({ id }));
    const words = (): { title: string; body: string } => ({
      title: field(form, 'title'),
      body: field(form, 'body'),
    });
    if (intent === 'edit') {
      const stored = (await api.reading.notices({ novelId })).find((notice) => notice.id === id);
      freshen(context, form, stored ? { title: stored.title, body: stored.body } : {});
      await api.studio.notices.edit({ id, ...words() });
    } else await api.studio.notices.add({ novelId, ...words(), ...requestOf(form) });
    return redirectWithFlash(back, t('notices:saved'));
  });
}

function NoticeDialog({ notice, closeTo }: { notice?: Notices[number]; closeTo: string }): ReactElement {
  const { t } = useTranslation('notices');
  return (
    <Dialog title={t(notice ? 'edit' : 'add')} description={t('lead')} size="lg" closeTo={closeTo}>
      <ActionForm
        keepsDraft
        intent={notice ? 'edit' : 'add'}
        hidden={notice && { id: notice.id }}
        stored={notice && { title: notice.title, body: notice.body }}
        submit={t('save')}
        variant="red"
      >
        {(fieldOf) => (
          <>
            <TextField {...fieldOf('title')} label={t('fields.title')} required limit={noticeLimits.title} />
            <TextArea
              {...fieldOf('body')}
              label={t('fields.body')}
              required
              rows={8}
              limit={noticeLimits.body}
            />
          </>
        )}
      </ActionForm>
    </Dialog>
  );
}

export default function NovelNotices(): ReactElement {
  const { t } = useTranslation('notices');
  const format = useFormat();
  const notices = useLoaderData<typeof loader>();
  const { id: novelId, isMine, locale } = useNovel();
  const isAdmin = useViewer()?.role === 'admin';
  const opened = useSearchParams()[0].get('edit');
  const edited = notices.find(({ id }) => id === opened);
  return (
    <div className="grid grid-cols-1 divide-y">
      {isMine && (
        <div className="py-4">
          <ButtonLink to="?edit=new" preventScrollReset icon={Plus}>
            {t('add')}
          </ButtonLink>
        </div>
      )}
      {notices.length === 0 && <EmptyState icon={Megaphone} title={t('none')} />}
      {notices.map(({ id, title, body, createdAt, editedAt }) => (
        <article key={id} className="py-5">
          <h2 lang={locale} className="type-h3">
            {title}
          </h2>
          <p className="type-small text-text-3">
            {format.date(createdAt)}
            {editedAt && ` · ${t('edited')}`}
          </p>
          <p lang={locale} className="mt-3 leading-relaxed whitespace-pre-wrap">
            {body}
          </p>
          {(isMine || isAdmin) && (
            <div className="mt-2 flex justify-end">
              {isMine && (
                <ButtonLink to={`?edit=${id}`} preventScrollReset variant="quiet">
                  {t('edit')}
                </ButtonLink>
              )}
              <QuickForm intent="remove" hidden={{ id }}>
                <Button type="submit" variant="quiet">
                  {t('remove')}
                </Button>
              </QuickForm>
            </div>
          )}
        </article>
      ))}
      {isMine && (edited || opened === 'new') && (
        <NoticeDialog key={opened} notice={edited} closeTo={noticesPath(novelId)} />
      )}
    </div>
  );
}
