import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { DocumentView } from '#app/features/novels/document-view.tsx';
import { load } from '#app/lib/action.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import type { Locale } from '#domain/locale.ts';
import type { DraftContent } from '#domain/novels/draft.ts';

export function loader({
  request,
  params,
  context: { api },
}: LoaderFunctionArgs): Promise<DraftContent & { locale: Locale }> {
  return load(request, async () => {
    const { draft, novelId } = await api.studio.episodes.get({ id: params.episodeId ?? '' });
    return { ...draft, locale: (await api.studio.novels.get({ id: novelId })).locale };
  });
}

export default function Preview(): ReactElement {
  const { t } = useTranslation(['editor', 'studio']);
  const { title, document, authorNote, locale } = useLoaderData<typeof loader>();
  return (
    <Dialog title={t('actions.preview')} size="lg" closeTo="..">
      <article className="rounded-card bg-paper px-5 py-10 text-paper-text sm:px-10">
        <h3 className="mb-8 text-center font-serif text-2xl font-bold">{title || t('studio:untitled')}</h3>
        <DocumentView document={document} imageScope="drafts" lang={locale} className="type-reader" />
        {authorNote && (
          <aside className="mt-10 border-t border-current/20 pt-5">
            <h4 className="type-label">{t('note')}</h4>
            <p className="mt-1 whitespace-pre-wrap text-paper-text-2">{authorNote}</p>
          </aside>
        )}
      </article>
    </Dialog>
  );
}
