import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSlateSelector } from 'slate-react';
import { mutate } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useStore } from '#app/ui/store.ts';
import { toast } from '#app/ui/toast.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import type { Enhancement, Enhancer } from './enhancer.ts';

interface WaitingProps {
  enhancer: Enhancer;
  novelId: string;
}
type OfferProps = WaitingProps & { result: Enhancement };

const linkStyle = 'font-bold underline';

function Prose({ enhancer, result }: OfferProps): ReactElement {
  const { t } = useTranslation('enhancements');
  const isThere = useSlateSelector(() => enhancer.rangeOf(result) !== undefined);
  const isRewrite = result.task === 'rewrite';
  const title = isRewrite ? (isThere ? 'arrived' : 'edited') : 'continuation';
  return (
    <Notice tone="ai" title={t(`waiting.${title}`)} className="m-2">
      <p
        tabIndex={0}
        className="max-h-[26dvh] overflow-y-auto font-serif leading-relaxed whitespace-pre-wrap"
      >
        {result.text}
      </p>
      {!isRewrite && <p className="mt-2 type-small text-text-2">{t('waiting.labelled')}</p>}
      <div className="mt-2 flex flex-wrap gap-2">
        <Button variant="ink" onClick={() => enhancer.accept(result)}>
          {t(`waiting.${isThere ? (isRewrite ? 'replace' : 'add') : 'insert'}`)}
        </Button>
        <Button variant="quiet" onClick={() => enhancer.dismiss(result)}>
          {t('waiting.dismiss')}
        </Button>
      </div>
    </Notice>
  );
}

function Ideas({ enhancer, novelId, result }: OfferProps): ReactElement {
  const { t } = useTranslation(['enhancements', 'common']);

  async function keep(beat: string): Promise<void> {
    const { data, failure } = await mutate('partner.addBeat', { novelId, beat });
    if (data) toast.info(t('ideas.kept'), data);
    else toast.error(failure?.message ?? t('common:ui.offline'));
  }

  return (
    <Notice tone="ai" title={t('ideas.title')} className="m-2">
      <ul className="max-h-[36dvh] divide-y divide-ai/20 overflow-y-auto">
        {paragraphsOf(result.text ?? '').map((idea, index) => (
          <li key={index} className="pt-2">
            {idea}
            <div className="flex flex-wrap gap-x-5 text-ai *:min-h-touch">
              <button
                type="button"
                className={linkStyle}
                onClick={() => enhancer.showSheet({ instruction: idea })}
              >
                {t('ideas.write')}
              </button>
              <button type="button" className={linkStyle} onClick={() => void keep(idea)}>
                {t('ideas.keep')}
              </button>
            </div>
          </li>
        ))}
      </ul>
      <Button variant="quiet" className="-ml-4" onClick={() => enhancer.dismiss(result)}>
        {t('waiting.dismiss')}
      </Button>
    </Notice>
  );
}

function Offer(props: OfferProps): ReactElement {
  const { t } = useTranslation('enhancements');
  const { enhancer, result } = props;
  if (!result.failure) return result.task === 'brainstorm' ? <Ideas {...props} /> : <Prose {...props} />;
  return (
    <Notice tone="danger" className="m-2">
      {result.failure.message} {t('failed')}{' '}
      <button type="button" className={linkStyle} onClick={() => enhancer.dismiss(result)}>
        {t('waiting.dismiss')}
      </button>
    </Notice>
  );
}

/** It goes with the next keystroke, after which the editor's own undo does the job. */
function Decided({ enhancer }: { enhancer: Enhancer }): ReactElement | null {
  const { t } = useTranslation(['enhancements', 'common']);
  const { decided } = useStore(enhancer.state);
  const isLast = useSlateSelector(({ history }) => history.undos.at(-1) === decided?.step);
  if (!decided || !isLast) return null;
  return (
    <Notice tone="grey" className="m-2">
      {t(decided.isAccepted ? 'waiting.accepted' : 'waiting.dismissed')}{' '}
      <button type="button" className={linkStyle} onClick={() => enhancer.undo()}>
        {t('common:ui.undo')}
      </button>
    </Notice>
  );
}

/** What is being written, or else the newest suggestion or failure that waits for the author. */
export function WaitingEnhancement({ enhancer, novelId }: WaitingProps): ReactElement {
  const { t } = useTranslation('enhancements');
  const { waiting, running } = useStore(enhancer.state);
  const [result] = waiting;
  if (running.some(({ isPolish }) => !isPolish))
    return (
      <Notice tone="ai" icon={LoaderCircle} className="m-2 [&>svg]:animate-spin">
        {t('waiting.running')}
      </Notice>
    );
  return (
    <>
      <Decided enhancer={enhancer} />
      {result && <Offer key={result.id} enhancer={enhancer} novelId={novelId} result={result} />}
    </>
  );
}
