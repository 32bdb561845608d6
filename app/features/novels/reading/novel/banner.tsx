import { clsx } from 'clsx';
import { Eye, Heart, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Link } from '#app/ui/link.tsx';
import { ToggleForm } from '#app/ui/quick-form.tsx';
import { toast } from '#app/ui/toast.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { authorPath, episodePath, novelPath } from '#domain/novels/reading/paths.ts';
import { themeOf } from '../../cover-themes.ts';
import { Cover } from '../../cover.tsx';
import { Rating } from '../rating.tsx';
import type { Novel } from './use-novel.ts';

function ShareButton({ novel }: { novel: Novel }): ReactElement {
  const { t } = useTranslation(['reading', 'common']);
  const url = useSite().origin + novelPath(novel.id);
  async function share(): Promise<void> {
    // Closing the system's sheet rejects, and is no failure.
    if (typeof navigator.share === 'function')
      return navigator.share({ title: novel.title, url }).catch(() => undefined);
    try {
      await navigator.clipboard.writeText(url);
      toast.success(t('novel.linkCopied'));
    } catch {
      toast.error(t('common:ui.copyFailed'));
    }
  }
  return (
    <Button
      variant="on-night"
      size="lg"
      icon={Share2}
      aria-label={t('novel.share')}
      onClick={share}
      className={clsx('px-4.5!', !useHydrated() && 'invisible')}
    />
  );
}

function Actions({ novel }: { novel: Novel }): ReactElement {
  const { t } = useTranslation('reading');
  const format = useFormat();
  const { resume } = novel;
  const startId = resume?.episodeId ?? novel.firstEpisodeId;
  return (
    <div className="col-span-2 flex flex-wrap gap-2 md:col-span-1 md:col-start-2 md:row-start-4">
      {startId && (
        <ButtonLink
          to={episodePath(novel.id, startId, resume?.blockId)}
          variant="red"
          size="lg"
          className="max-w-full grow sm:min-w-52 sm:grow-0"
        >
          <span className="truncate">
            {resume ? t('novel.resume', { label: resume.label }) : t('novel.start')}
          </span>
        </ButtonLink>
      )}
      <ToggleForm on={novel.isFavorite} count={novel.favoriteCount}>
        {(favorite) => (
          <Button type="submit" variant="on-night" size="lg" aria-pressed={favorite.on} className="px-4.5!">
            <Heart size={18} className={clsx(favorite.on && 'fill-current text-on-night-accent')} />
            <span className="max-sm:sr-only">{t('novel.favorite')}</span> {format.count(favorite.count)}
          </Button>
        )}
      </ToggleForm>
      <ShareButton novel={novel} />
    </div>
  );
}

/** Takes the colours of the cover. */
export function NovelBanner({ novel }: { novel: Novel }): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const format = useFormat();
  const { background, pattern, icon: Icon } = themeOf(novel);
  const days = novel.publishDays.map((weekday) => t(`novels:weekdays.${weekday}`)).join('·');
  return (
    <header
      className={clsx('relative isolate overflow-hidden text-on-night [--color-focus:#fff]', background)}
    >
      <div aria-hidden className="absolute inset-0 -z-10 bg-black/60">
        <div className="@container absolute inset-y-0 right-0 w-1/3 max-lg:hidden">
          <div className="absolute inset-0 mask-l-from-20% opacity-60" style={{ background: pattern }} />
          <Icon
            strokeWidth={0.6}
            className="absolute top-1/2 right-1/4 size-40 -translate-y-1/2 -rotate-12 fill-white/5 opacity-40"
          />
        </div>
      </div>
      <div className="page-width grid grid-cols-[7rem_minmax(0,1fr)] gap-x-5 gap-y-5 py-7 md:grid-cols-[15rem_minmax(0,42rem)] md:grid-rows-[1fr_auto_auto_auto_1fr] md:gap-x-12 md:py-11">
        <div lang={novel.locale} className="self-center md:col-start-1 md:row-span-5 md:row-start-1">
          <Cover novel={novel} eager className="shadow-3" />
        </div>
        <div className="self-center md:col-start-2 md:row-start-2">
          <div className="flex flex-wrap gap-1.5">
            <Badge tone="white">{t(`novels:statuses.${novel.status}`)}</Badge>
            {novel.status === 'ongoing' && (
              <Badge tone="on-night" className="max-w-full">
                {days ? t('novel.weekly', { days, time: novel.publishTime }) : t('novels:freeSchedule')}
              </Badge>
            )}
            <Badge tone="on-night">{t(`novels:ageRatings.${novel.ageRating}`)}</Badge>
            {novel.isAiAssisted && <Badge tone="ai">{t('novels:aiAssisted')}</Badge>}
          </div>
          <h1 lang={novel.locale} className="mt-3 type-display max-sm:text-[1.375rem]!">
            {novel.title}
          </h1>
          <p className="mt-2 flex flex-wrap items-center gap-x-3 gap-y-0.5 text-on-night-2 max-sm:text-sm">
            {novel.author ? (
              <Link
                to={authorPath(novel.author.username)}
                className="font-semibold text-on-night hover:underline"
              >
                {novel.author.name}
              </Link>
            ) : (
              <span className="font-semibold text-on-night">{novel.penName ?? t('novels:siteAuthor')}</span>
            )}
            <span>{novel.genres.map((genre) => t(`novels:genres.${genre}`)).join(' · ')}</span>
            {novel.rating !== null && (
              <span className="inline-flex gap-1">
                <Rating value={novel.rating} /> ({format.number(novel.ratingCount)})
              </span>
            )}
            <span className="inline-flex items-center gap-1">
              <Eye size={15} role="img" aria-label={t('counts.views')} />
              {format.count(novel.viewCount)}
            </span>
          </p>
        </div>
        <p
          lang={novel.locale}
          className="col-span-2 line-clamp-3 leading-relaxed md:col-span-1 md:col-start-2 md:row-start-3 md:text-base"
        >
          {novel.description}
        </p>
        <Actions novel={novel} />
      </div>
    </header>
  );
}
