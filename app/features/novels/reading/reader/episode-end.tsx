import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Knot } from '#app/ui/knot.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { ReportLink } from '#app/ui/report-link.tsx';
import { Stars } from '#app/ui/stars.tsx';
import { imageSource } from '#domain/base/images.ts';
import { tipPath } from '#domain/novels/reading/paths.ts';
import type { Episode } from './episode.ts';

function RatingForm({ episode }: { episode: Episode }): ReactElement {
  const { t } = useTranslation('reading');
  return (
    <QuickForm className="text-center">
      {(form) => (
        <>
          <p className="text-sm text-paper-text-2">{t('reader.rate')}</p>
          <Stars
            name="rating"
            size="lg"
            value={Number(form.sending?.get('rating') ?? episode.mine.rating)}
            label={t('fields.rating')}
            starLabel={(count) => t('reader.stars', { count })}
          />
          <p className="min-h-lh type-small text-paper-text-2">
            {episode.rating !== null &&
              t('reader.meanRating', { rating: episode.rating.toFixed(1), count: episode.ratingCount })}
          </p>
        </>
      )}
    </QuickForm>
  );
}

const facesShown = 3;

function CastOffer({ episode: { novel, number, label, cast } }: { episode: Episode }): ReactElement {
  const { t } = useTranslation('reading');
  return (
    <Card as="section" className="grid gap-3.5 text-text">
      <div className="flex items-center gap-3">
        <div className="flex -space-x-3">
          {cast.slice(0, facesShown).map(({ id, name, portrait }) => (
            <Avatar key={id} name={name} {...imageSource(portrait, 80)} className="ring-2 ring-surface" />
          ))}
        </div>
        <div className="min-w-0">
          <h2 className="type-h3">{t('reader.cast.title')}</h2>
          <p className="type-small text-text-3">{t('reader.cast.body', { label })}</p>
        </div>
      </div>
      <ButtonLink to={`/chat/group?novel=${novel.id}&episode=${number}&mode=advanced`} variant="soft">
        {t('reader.cast.action')}
      </ButtonLink>
    </Card>
  );
}

function PlayOffer({ play, locale }: { play: NonNullable<Episode['play']>; locale: string }): ReactElement {
  const { t } = useTranslation('reading');
  return (
    <Card as="section" title={t('reader.play.title')} className="text-text">
      <p lang={locale} className="font-serif text-lg">
        {play.role}
      </p>
      <p className="mt-1 type-small text-text-3">{t('reader.play.body', { names: play.names.join(', ') })}</p>
      <QuickForm intent="play" className="mt-3.5 grid">
        {({ pending }) => (
          <Button type="submit" variant="red" pending={pending}>
            {t(play.hasBegun ? 'reader.play.resume' : 'reader.play.action')}
          </Button>
        )}
      </QuickForm>
    </Card>
  );
}

/** What follows the last line: the knot, the stars, and then a stack of cards. */
export function EpisodeEnd({ episode }: { episode: Episode }): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  const { novel, next, authorNote } = episode;
  return (
    <footer id="end" className="mt-14 grid grid-cols-1 gap-4">
      <div aria-hidden className="mx-auto flex items-end">
        <span className="mb-[5px] h-0.5 w-14 bg-linear-to-l from-thread" />
        <Knot className="-mx-px" />
        <span className="mb-[5px] h-0.5 w-14 bg-linear-to-r from-thread" />
      </div>
      {!novel.isMine && <RatingForm episode={episode} />}
      {episode.play && <PlayOffer play={episode.play} locale={novel.locale} />}
      {episode.cast.length > 0 && <CastOffer episode={episode} />}
      {authorNote && (
        <Card as="section" title={t('novels:authorNote')} className="text-text">
          <p lang={novel.locale} className="whitespace-pre-wrap text-text-2">
            {authorNote}
          </p>
        </Card>
      )}
      {novel.takesTips && !novel.isMine && (
        <ButtonLink to={tipPath(novel.id, episode.id)} rel="nofollow" className="justify-self-center">
          {t('tip')}
        </ButtonLink>
      )}
      {novel.isOpen && (
        <p className="text-center text-sm text-paper-text-2">
          {next
            ? t('reader.upNext', { label: next.label, subtitle: next.subtitle })
            : t(novel.status === 'completed' ? 'reader.theEnd' : 'reader.caughtUp')}
        </p>
      )}
      {!novel.isMine && (
        <div className="text-center">
          <ReportLink kind="episode" id={episode.id} />
        </div>
      )}
    </footer>
  );
}
