import type { ReactElement } from 'react';
import { useSlateSelector } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useStore } from '#app/ui/store.ts';
import type { Enhancement, Enhancer } from './enhancer.ts';
import { locate } from './passage.ts';

function Offered({ enhancer, result }: { enhancer: Enhancer; result: Enhancement }): ReactElement {
  const { t } = useTranslation('enhancements');
  const isThere = useSlateSelector((editor) => locate(editor, result.passage) !== undefined);
  return (
    <Notice tone="ai" title={t(isThere ? 'waiting.arrived' : 'waiting.edited')} className="m-2">
      <p tabIndex={0} className="max-h-28 overflow-y-auto font-serif whitespace-pre-wrap">
        {result.text}
      </p>
      <div className="mt-2 flex flex-wrap gap-2">
        <Button variant="ink" onClick={() => enhancer.accept(result)}>
          {t(isThere ? 'waiting.replace' : 'waiting.insert')}
        </Button>
        <Button variant="quiet" onClick={() => enhancer.dismiss(result.id)}>
          {t('waiting.dismiss')}
        </Button>
      </div>
    </Notice>
  );
}

/** The newest result that could not be put in by itself, or the newest failure. */
export function WaitingEnhancement({ enhancer }: { enhancer: Enhancer }): ReactElement | null {
  const { t } = useTranslation('enhancements');
  const [result] = useStore(enhancer.state).waiting;
  if (!result) return null;
  if (!result.failure) return <Offered enhancer={enhancer} result={result} />;
  return (
    <Notice tone="danger" className="m-2">
      {result.failure.message} {t('failed')}{' '}
      <button type="button" className="font-bold underline" onClick={() => enhancer.dismiss(result.id)}>
        {t('waiting.dismiss')}
      </button>
    </Notice>
  );
}
