import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { imageUrl } from '#domain/base/images.ts';
import type { ImageBlock } from '#domain/novels/document.ts';

/** Readers fetch pictures under `episodes`, and an author fetches those of a draft under `drafts`. */
export type ImageScope = 'episodes' | 'drafts';

export function Illustration({ block, scope }: { block: ImageBlock; scope: ImageScope }): ReactElement {
  const { t } = useTranslation('novels');
  const path = `/files/${scope}/${block.hash}`;
  return (
    <span className="relative mx-auto block max-w-full" style={{ width: block.width }}>
      <img
        loading="lazy"
        decoding="async"
        sizes="(min-width: 45rem) 42.5rem, 100vw"
        srcSet={([640, 1024, 2048] as const).map((width) => `${imageUrl(path, width)} ${width}w`).join(', ')}
        src={imageUrl(path, 1024)}
        alt={block.alt || t('illustration')}
        width={block.width}
        height={block.height}
        className="h-auto w-full rounded-cover"
      />
      {block.aiGenerated && (
        <span className="absolute bottom-2 left-2 font-sans">
          <Badge tone="ai">{t('aiPicture')}</Badge>
        </span>
      )}
    </span>
  );
}
