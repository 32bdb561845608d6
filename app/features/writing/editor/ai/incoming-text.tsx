import { useNavigate } from '@remix-run/react';
import { LoaderCircle } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { blockGap } from '#app/features/novels/text-style.ts';
import type { Outputs } from '#app/lib/api.ts';
import { mutate } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { useStreamedText, type EndOf } from '#app/lib/use-streamed-text.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { toast } from '#app/ui/toast.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { isPresent } from '#domain/novels/draft.ts';
import type { EpisodeAutosave } from '../saving/use-draft.ts';

export type Writing = Outputs['aiEpisodes']['get'];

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
    if (!isDraftGone) return;
    // Words that were typed in the last moment bring the draft back, and keep the editor open.
    void autosave.save().then(() => isPresent(autosave.content) || navigate(retry, { replace: true }));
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

function Running({
  writing,
  onEnd,
}: {
  writing: Writing;
  onEnd: (end: EndOf<'aiEpisodes'>) => void;
}): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  const text = useStreamedText('aiEpisodes.follow', writing.id, writing.text, onEnd);
  return (
    <section data-incoming aria-label={t('writing.running')} className="mt-4 border-l-2 border-ai pl-4">
      <div className={blockGap}>
        {paragraphsOf(text).map((paragraph, index) => (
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

/** What the AI is writing, below the author's own text. It can be edited once it is whole. */
export function IncomingText({
  initial,
  autosave,
}: {
  initial: Writing;
  autosave: EpisodeAutosave;
}): ReactElement | null {
  const { t } = useTranslation('aiEpisodes');
  const [writing, setWriting] = useState(initial);

  function handOver(end: EndOf<'aiEpisodes'>): void {
    const show = (): void => setWriting({ ...writing, ...end });
    if (end.status === 'done' && end.draftVersion === null) toast.info(t('writing.inNewDraft'));
    if (end.draftVersion === null) return show();
    // The server has added the text to the draft, and answers any save with it.
    autosave.changed();
    void autosave.save().then(() => {
      show();
      toast.success(t('writing.done'));
    });
  }

  if (writing.status === 'running') return <Running writing={writing} onEnd={handOver} />;
  return writing.status === 'failed' ? <Failed writing={writing} autosave={autosave} /> : null;
}
