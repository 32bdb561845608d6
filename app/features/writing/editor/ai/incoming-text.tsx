import { useNavigate } from '@remix-run/react';
import { LoaderCircle } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { blockGap } from '#app/features/novels/text-style.ts';
import type { Outputs } from '#app/lib/api.ts';
import { mutate } from '#app/lib/call.ts';
import { subscribe } from '#app/lib/live.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { toast } from '#app/ui/toast.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import type { EpisodeAutosave } from '../saving/use-draft.ts';

export type Writing = Outputs['aiEpisodes']['get'];
type WritingEvent = Outputs['aiEpisodes']['follow'] extends AsyncIterable<infer Event> ? Event : never;

/** Follows the job, and hands its text to the editor when it has ended. */
function useWriting(initial: Writing, autosave: EpisodeAutosave): Writing {
  const { t } = useTranslation('aiEpisodes');
  const [writing, setWriting] = useState(initial);
  const { id, status } = initial;

  useEffect(() => {
    if (status !== 'running') return;
    let text = '';
    const stop = subscribe<WritingEvent>(
      'aiEpisodes.follow',
      () => ({ id }),
      ({ from, draftVersion, ...event }) => {
        text = text.slice(0, from) + event.text;
        const show = (): void => setWriting((last) => ({ ...last, ...event, text }));
        if (event.status !== 'running') stop();
        if (event.status === 'done' && draftVersion === null) toast.info(t('writing.inNewDraft'));
        if (draftVersion === null) return show();
        // The server has added the text to the draft, and answers any save with it.
        autosave.changed();
        void autosave.save().then(() => {
          show();
          toast.success(t('writing.done'));
        });
      },
    );
    return stop;
  }, [id, status, autosave, t]);
  return writing;
}

function Failed({
  writing: { id, order, failure, isDraftGone },
  autosave,
}: {
  writing: Writing;
  autosave: EpisodeAutosave;
}): ReactElement | null {
  const { t } = useTranslation('aiEpisodes');
  const [isDismissed, setDismissed] = useState(false);
  const hydrated = useHydrated();
  const navigate = useNavigate();
  const retry = `${order.chat ? '/author/from-chat' : `${novelPath(order.novelId)}/ai-episode`}?retry=${id}`;
  useEffect(() => {
    // Words that were typed in the last moment cannot be saved, and keep the editor open.
    if (isDraftGone) void autosave.save().then((saved) => saved && navigate(retry, { replace: true }));
  }, [isDraftGone, autosave, navigate, retry]);
  if (isDismissed) return null;

  function dismiss(): void {
    setDismissed(true);
    void mutate('generations.dismiss', { id });
  }

  return (
    <div data-incoming className="mt-6 font-sans">
      <Notice tone="danger" title={t('errors.addFailed')}>
        {failure?.message} {t('writing.notCharged')}
        <div className="mt-2 flex flex-wrap gap-2">
          <ButtonLink to={retry} variant="ink">
            {t('writing.retry')}
          </ButtonLink>
          {hydrated && (
            <Button variant="quiet" onClick={dismiss}>
              {t('writing.dismiss')}
            </Button>
          )}
        </div>
      </Notice>
    </div>
  );
}

/** What the AI is writing, below the author's own text. It can be edited once it is whole. */
export function IncomingText({
  initial,
  autosave,
}: {
  initial: Writing;
  autosave: EpisodeAutosave;
}): ReactElement | null {
  const { t } = useTranslation('aiEpisodes');
  const writing = useWriting(initial, autosave);
  if (writing.status === 'done') return null;
  if (writing.status === 'failed') return <Failed writing={writing} autosave={autosave} />;
  return (
    <section data-incoming aria-label={t('writing.running')} className="mt-4 border-l-2 border-ai pl-4">
      <div className={blockGap}>
        {paragraphsOf(writing.text).map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
      </div>
      <p
        role="status"
        className="sticky -bottom-8 mt-4 flex gap-2.5 rounded-control bg-ai-soft px-4 py-3 font-sans text-sm/normal text-ai"
      >
        <LoaderCircle size={17} className="mt-0.5 animate-spin" />
        <span>
          <b>{t('writing.running')}</b> {t('writing.canLeave')} <noscript>{t('writing.reload')}</noscript>
        </span>
      </p>
    </section>
  );
}
