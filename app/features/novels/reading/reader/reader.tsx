import { useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import { Headphones, History } from 'lucide-react';
import { Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { buttonStyle } from '#app/ui/button-style.ts';
import { Link } from '#app/ui/link.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { BuyForm, LockedCard } from '../buy-episode.tsx';
import { Bars } from './bars.tsx';
import { BookmarkForm } from './bookmark-button.tsx';
import { EpisodeEnd } from './episode-end.tsx';
import { EpisodeText } from './episode-text.tsx';
import type { Episode, ReaderData } from './episode.ts';
import { NewerPlace } from './newer-place.tsx';
import { paperButton, paperColors } from './paper.ts';
import { readAhead } from './read-ahead.ts';
import { SettingsMenu } from './settings-menu.tsx';
import { keepingPlace } from './use-place.ts';
import { useOpened } from './use-saved-place.ts';
import { useTurning, type TurnPage } from './use-turning.ts';

const EpisodePass = onDemand(() => import('../pass.tsx'));
const Pages = onDemand(() => import('./pages.tsx'));
const ReadAloud = onDemand(() => import('./read-aloud.tsx'));

interface ReaderProps extends ReaderData {
  /** Whether it is being read aloud, which goes on from one episode to the next. */
  aloud: [boolean, (isOn: boolean) => void];
}

function Heading({ episode }: { episode: Episode }): ReactElement {
  const { t } = useTranslation(['reading', 'novels']);
  // As it was on arrival: the saved place moves on with the reading, and must not shift the text.
  const [position] = useState(episode.mine.position);
  const { pathname } = useLocation();
  return (
    <div className="mb-10 grid grid-cols-1 justify-items-center gap-3 text-center">
      <h1 className="max-w-full font-serif text-2xl leading-snug font-bold">
        <span className={episode.subtitle && 'mb-1.5 block text-sm text-paper-text-2'}>
          {t('novels:episodeNumber', { label: episode.label })}
        </span>{' '}
        <span lang={episode.novel.locale}>{episode.subtitle}</span>
      </h1>
      {episode.isAiAssisted && <Badge tone="ai">{t('novels:aiAssisted')}</Badge>}
      {(episode.isDeleted || !episode.novel.isOpen) && (
        <p className="text-sm text-paper-text-2">{t('reader.kept')}</p>
      )}
      {episode.pass?.openUntil && <EpisodePass pass={episode.pass} />}
      {position?.blockId && episode.access !== 'locked' && (
        <Link to={`${pathname}#p-${position.blockId}`} replace className={buttonStyle({ variant: 'soft' })}>
          <History size={18} />
          {t('reader.resume', { percent: position.percent })}
        </Link>
      )}
    </div>
  );
}

export function Reader({ episode, settings: saved, aloud: [isAloud, setAloud] }: ReaderProps): ReactElement {
  const { t } = useTranslation('reading');
  const [settings, setSettings] = useState(saved);
  const text = useRef<HTMLDivElement>(null);
  const turnPage = useRef<TurnPage>();
  const hydrated = useHydrated();
  const hasPages = hydrated && settings.mode === 'pages';
  const { novel, previous, next, pass } = episode;
  const locked = episode.access === 'locked';
  const forSale = [episode, next].find((candidate) => candidate?.access === 'locked');
  const aheadId = next?.access === 'locked' ? undefined : next?.id;

  useOpened(episode);
  useTurning(
    previous ? episodePath(novel.id, previous.id) : undefined,
    next ? episodePath(novel.id, next.id) : undefined,
    turnPage,
  );
  useEffect(() => (aheadId ? readAhead(aheadId, settings) : undefined), [aheadId, settings]);

  function toggleAloud(): void {
    // An iPhone speaks only if the first utterance comes from the tap itself.
    speechSynthesis.speak(new SpeechSynthesisUtterance());
    setAloud(!isAloud);
  }

  return (
    <div style={paperColors(settings)} className="flex-1 bg-paper text-paper-text">
      <Bars
        episode={episode}
        text={text}
        staysInView={hasPages}
        settingsMenu={
          <>
            {!locked && (
              <button
                type="button"
                aria-label={t('aloud.title')}
                aria-pressed={isAloud}
                onClick={toggleAloud}
                className={clsx(paperButton, !(hydrated && 'speechSynthesis' in window) && 'invisible')}
              >
                <Headphones size={21} />
              </button>
            )}
            <SettingsMenu
              settings={settings}
              onChange={(chosen) => keepingPlace(text.current, () => setSettings(chosen))}
            />
          </>
        }
      />
      <article className="mx-auto box-content max-w-160 px-6 pt-[calc(var(--spacing-header)+2.5rem)] pb-32">
        <Heading episode={episode} />
        <div ref={text}>
          <EpisodeText episode={episode} settings={settings} />
        </div>
        {locked ? (
          <LockedCard novelId={novel.id} episode={episode}>
            {pass && episode.number <= pass.upTo && <EpisodePass pass={pass} />}
          </LockedCard>
        ) : (
          <EpisodeEnd episode={episode} />
        )}
      </article>
      {hasPages && (
        <Suspense>
          <Pages text={text} turnPage={turnPage} />
        </Suspense>
      )}
      {isAloud && !locked && (
        <Suspense>
          <ReadAloud episode={episode} text={text} onClose={() => setAloud(false)} />
        </Suspense>
      )}
      <NewerPlace episode={episode} text={text} />
      <BookmarkForm />
      {forSale && <BuyForm novel={novel} episode={forSale} />}
    </div>
  );
}
