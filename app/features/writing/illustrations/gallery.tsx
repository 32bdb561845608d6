import { clsx } from 'clsx';
import { Images } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { BlockedNotice } from '#app/features/characters/portraits/blocked-notice.tsx';
import { Working } from '#app/features/characters/portraits/working.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { imageUrl } from '#domain/base/images.ts';

export type GalleryData = Outputs['illustrations']['gallery'];
export type Picture = GalleryData['page']['items'][number];

interface GalleryProps {
  gallery: GalleryData;
  /** The grid's columns. */
  className: string;
  /** What can be done with a picture. */
  children: (picture: Picture) => ReactNode;
}

/** Its page's action takes the `dismiss` intent. Needs the `illustrations` and `portraits` texts. */
export function Gallery({ gallery: { page, unfinished }, className, children }: GalleryProps): ReactElement {
  const { t } = useTranslation('illustrations');
  const format = useFormat();
  return (
    <div className="grid grid-cols-1 gap-5">
      {unfinished?.status === 'running' && <Working message={t('drawing')} />}
      {unfinished?.failure && (
        <BlockedNotice failure={unfinished.failure} isCompensated={unfinished.isCompensated}>
          <p className="type-small text-text-3">{t('notCharged')}</p>
          <ActionForm intent="dismiss" hidden={{ id: unfinished.id }} variant="grey" submit={t('dismiss')} />
        </BlockedNotice>
      )}
      {!unfinished && page.items.length === 0 && <EmptyState icon={Images} title={t('empty')} />}
      <ul className={clsx('grid gap-x-4 gap-y-6', className)}>
        {page.items.map((picture) => (
          <li key={picture.id} className="grid grid-cols-1 content-start gap-2">
            <img
              loading="lazy"
              src={imageUrl(`/files/drafts/${picture.hash}`, 640)}
              alt={t('alt', { names: picture.names.join(', ') })}
              width={picture.width}
              height={picture.height}
              className="h-auto w-full rounded-cover bg-fill"
            />
            <p className="truncate type-small text-text-3">
              {picture.names.join(', ')} · {format.relative(picture.createdAt)}
            </p>
            {children(picture)}
          </li>
        ))}
      </ul>
      <NextPageLink cursor={page.nextCursor} />
    </div>
  );
}
