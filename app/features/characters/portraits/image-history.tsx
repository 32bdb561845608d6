import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';

export function ImageHistory({ images }: { images: Outputs['characters']['imageHistory'] }): ReactElement {
  const { t } = useTranslation(['portraits', 'characters']);
  const format = useFormat();
  const title = t('history.title', { total: images.length });
  return (
    <Card as="section" title={title} className="col-span-full">
      <ul
        tabIndex={0}
        aria-label={title}
        className="grid max-h-120 grid-cols-2 gap-4 overflow-y-auto type-small sm:grid-cols-4 lg:grid-cols-6"
      >
        {images.map((image) => (
          <li key={image.id} className="min-w-0">
            <Portrait {...imageSource(image.path, 160)} alt="">
              {(image.isCurrent || image.isDeselected) && (
                <Badge tone={image.isCurrent ? 'red' : 'on-art'} className="absolute top-2 left-2">
                  {t(image.isCurrent ? 'room.current' : 'history.deselected')}
                </Badge>
              )}
            </Portrait>
            <p className="mt-2 font-semibold">
              {t(`history.origin.${image.origin}`)} ·{' '}
              {t('characters:card.version', { version: image.version })}
            </p>
            <p className="text-text-3">{format.dateTime(image.createdAt)}</p>
            {image.prompt && (
              <details>
                <summary className="py-2">{t('history.prompt')}</summary>
                {image.prompt}
              </details>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
