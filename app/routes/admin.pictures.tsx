import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Image } from 'lucide-react';
import type { ReactElement } from 'react';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { imageUrl } from '#domain/base/images.ts';

export const handle: RouteHandle = { i18n: ['moderation'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['moderation']['pictures']> {
  return load(request, () => context.api.moderation.pictures());
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const isFit = field(form, 'intent') !== 'reject';
    await context.api.moderation.judgePicture({ hash: field(form, 'hash'), isFit });
    return redirectWithFlash(
      '/admin/pictures',
      context.t(`moderation:pictures.${isFit ? 'passed' : 'rejected'}`),
    );
  });
}

export default function Pictures(): ReactElement {
  const { t } = useTranslation(['moderation', 'admin']);
  const { items, total } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('admin:sections.pictures')} description={t('pictures.note')} />
      {items.length === 0 && <EmptyState icon={Image} title={t('pictures.empty')} />}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {items.map(({ hash, picture, kind, id, title, isFlagged }) => (
          <Card key={hash + id} as="article" title={title}>
            <p className="mb-3 flex flex-wrap gap-1.5">
              <Badge>{t(kind === 'profile' ? 'pictures.profile' : `kinds.${kind}`)}</Badge>
              <Badge tone={isFlagged ? 'danger' : undefined}>
                {t(isFlagged ? 'pictures.flagged' : 'pictures.unchecked')}
              </Badge>
            </p>
            <img
              src={imageUrl(picture, 640)}
              alt={title}
              loading="lazy"
              className="mb-4 h-64 w-full rounded-control bg-fill object-contain"
            />
            <div className="flex flex-wrap gap-2">
              <ActionForm intent="pass" variant="grey" hidden={{ hash }} submit={t('pictures.pass')} />
              <ActionForm intent="reject" hidden={{ hash }} variant="red" submit={t('pictures.reject')} />
            </div>
          </Card>
        ))}
      </div>
      {total > items.length && (
        <p className="mt-4 text-text-3">{t('pictures.more', { more: total - items.length })}</p>
      )}
    </>
  );
}
