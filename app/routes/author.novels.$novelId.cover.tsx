import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { Gallery, type GalleryData } from '#app/features/writing/illustrations/gallery.tsx';
import {
  IllustrationForm,
  type IllustrationFormData,
} from '#app/features/writing/illustrations/illustration-form.tsx';
import { loadForm, orderOf } from '#app/features/writing/illustrations/illustrations.server.ts';
import { act, cursorOf, field, load, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';

export const handle: RouteHandle = { i18n: ['illustrations', 'aiEpisodes', 'portraits', 'wallet'] };

export function loader({
  request,
  params: { novelId = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<{ form: IllustrationFormData; gallery: GalleryData }> {
  const place = { novelId, use: 'cover' } as const;
  const { cursor } = cursorOf(request);
  return load(request, async () => ({
    gallery: await api.illustrations.gallery({ ...place, cursor }),
    form: await loadForm(api, place),
  }));
}

export function action({
  request,
  params: { novelId = '' },
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const path = `${novelPath(novelId)}/cover`;
  return act(request, async (form) => {
    const [intent, id] = [field(form, 'intent'), field(form, 'id')];
    if (intent === 'choose') {
      await api.illustrations.setCover({ id });
      return redirectWithFlash(path, t('illustrations:cover.changed'));
    }
    if (intent === 'dismiss') await api.generations.dismiss({ id });
    else await api.illustrations.draw(orderOf(form, { novelId, use: 'cover' }));
    return redirect(path, 303);
  });
}

export default function AiCover(): ReactElement {
  const { t } = useTranslation('illustrations');
  const { form, gallery } = useLoaderData<typeof loader>();
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      {gallery.unfinished?.status !== 'running' && (
        <Card as="section" title={t('cover.title')}>
          <p className="mb-5 text-text-2">{t('cover.lead')}</p>
          <IllustrationForm key={gallery.unfinished?.id ?? gallery.page.items[0]?.id} {...form} />
        </Card>
      )}
      <Card as="section" title={t('cover.history')}>
        <Gallery gallery={gallery} className="grid-cols-2">
          {({ id, isCover }) =>
            isCover ? (
              <Badge tone="success" icon={Check} className="min-h-touch justify-center">
                {t('cover.current')}
              </Badge>
            ) : (
              <ActionForm intent="choose" hidden={{ id }} submit={t('cover.choose')} className="*:w-full" />
            )
          }
        </Gallery>
      </Card>
    </div>
  );
}
