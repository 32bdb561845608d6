import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { imageSource } from '#domain/base/images.ts';
import type { AgeRating, Genre } from '#domain/novels/vocabulary.ts';
import { themeOf } from './cover-themes.ts';

const sizes = {
  sm: { box: 'h-20 w-16 rounded-badge', image: 80 },
  md: { box: 'h-32 w-24 rounded-cover', image: 160 },
  lg: { box: 'h-44 w-32 rounded-cover', image: 160 },
  xl: { box: 'h-64 w-48 rounded-cover', image: 320 },
  fluid: { box: 'aspect-5/7 w-full rounded-cover', image: 320 },
} as const;

export interface CoverNovel {
  title: string;
  genres: readonly Genre[];
  ageRating: AgeRating;
  cover: string | null;
  /** The picture has the label drawn in, which a screen reader cannot see. */
  isCoverAi?: boolean;
  coverTheme: Genre | null;
}

interface CoverProps {
  novel: CoverNovel;
  /** `fluid` fills the width that it is given. */
  size?: keyof typeof sizes;
  /** For a cover on the first screen. Others load lazily. */
  eager?: boolean;
  className?: string;
}

function Artwork({ novel, small }: { novel: CoverNovel; small: boolean }): ReactElement {
  const { pattern, icon: Icon } = themeOf(novel);
  return (
    <div aria-hidden className="absolute inset-0 font-serif font-bold">
      <div className="absolute inset-0 mask-t-from-30%" style={{ background: pattern }} />
      <Icon
        strokeWidth={1}
        className="absolute right-[9%] bottom-[16%] size-[40cqw] -rotate-12 fill-white/15 opacity-85"
      />
      {small ? (
        <span className="absolute top-[8%] left-[14%] text-[36cqw] leading-tight">
          {Array.from(novel.title)[0]}
        </span>
      ) : (
        <span className="absolute inset-x-[11%] top-[9%] line-clamp-4 text-[12.5cqw] leading-[1.35] tracking-tight">
          {novel.title}
        </span>
      )}
    </div>
  );
}

/** The title is left to the text beside it. Needs the `novels` texts. */
export function Cover({ novel, size = 'fluid', eager, className }: CoverProps): ReactElement {
  const { t } = useTranslation('novels');
  const { src, srcSet } = imageSource(novel.cover, sizes[size].image);
  const small = size === 'sm' || size === 'md';
  const [genre] = novel.genres;
  return (
    <div
      className={clsx(
        '@container relative shrink-0 overflow-hidden text-left text-white',
        sizes[size].box,
        themeOf(novel).background,
        className,
      )}
    >
      {src ? (
        <img
          loading={eager ? 'eager' : 'lazy'}
          decoding="async"
          srcSet={srcSet}
          src={src}
          alt={novel.isCoverAi ? t('aiCover') : ''}
          className="absolute inset-0 size-full object-cover"
        />
      ) : (
        <Artwork novel={novel} small={small} />
      )}
      <div className="absolute inset-y-0 left-0 w-[5%] border-r border-white/15 bg-black/15" />
      {!small && genre && (
        <span className="absolute bottom-[6%] left-[9%] rounded-badge bg-black/65 px-1.5 py-1 type-badge">
          {t(`genres.${genre}`)}
        </span>
      )}
      {novel.ageRating === 'adult' && (
        <span
          role="img"
          aria-label={t('ageRatings.adult')}
          className="absolute top-1 right-1 grid size-6 place-items-center rounded-pill bg-accent type-badge text-on-accent ring-1 ring-white"
        >
          19
        </span>
      )}
    </div>
  );
}
