import { Sparkles } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import type { Editor } from 'slate';
import { useSlateSelector, useSlateStatic } from 'slate-react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { useStore } from '#app/ui/store.ts';
import { toast } from '#app/ui/toast.ts';
import { sizeOf, type Quote } from '#domain/money.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { defaultStyle, styleOf } from '#domain/novels/styles.ts';
import { textLength } from '#domain/text.ts';
import { StyleOptions } from '../../styles/style-field.tsx';
import { catchUpSelection } from '../text/commands.ts';
import type { Enhancer } from './enhancer.ts';
import { passageOf, targetOf } from './passage.ts';

/** How many times the least price it costs to polish what is chosen. */
function unitsOf(editor: Editor): number {
  const range = targetOf(editor);
  const length = range ? textLength(passageOf(editor, range)) : 0;
  return sizeOf(Math.min(length, aiLimits.passage), aiLimits.passagePerPrice).units;
}

/** The style and the button, once text is selected or the cursor is placed. */
export function EnhanceForm({ enhancer, quote }: { enhancer: Enhancer; quote: Quote }): ReactElement {
  const { t } = useTranslation(['enhancements', 'styles']);
  const editor = useSlateStatic();
  const hasCursor = useSlateSelector(({ selection }) => selection !== null);
  const units = useSlateSelector(unitsOf);
  const { isBusy, asking } = useStore(enhancer.state);
  const [style, setStyle] = useState(defaultStyle);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const accepted = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('value') ?? undefined;
    if (!accepted) {
      catchUpSelection(editor);
      const range = targetOf(editor);
      const length = range ? textLength(passageOf(editor, range)) : 0;
      if (!range || length === 0) return toast.error(t('noText'));
      if (length > aiLimits.passage) return toast.error(t('tooLong', { max: aiLimits.passage }));
      enhancer.prepare(range, style);
    }
    const refusal = await enhancer.send(accepted);
    if (refusal) toast.error(refusal === 'offline' ? t('offline') : refusal.message);
  }

  if (!hasCursor && !isBusy) return <p className="min-w-0 flex-1 px-2 type-small text-text-3">{t('hint')}</p>;
  return (
    <form onSubmit={submit} className="flex min-w-0 flex-1 items-center gap-1">
      <select
        aria-label={t('styles:label')}
        value={style}
        onChange={({ target }) => setStyle(styleOf(target.value))}
        className="h-touch min-w-0 truncate rounded-control bg-bg px-2 type-label -outline-offset-2 hover:bg-fill"
      >
        <StyleOptions />
      </select>
      <Button
        type="submit"
        variant="ai"
        icon={Sparkles}
        pending={isBusy}
        onMouseDown={(event) => event.preventDefault()}
        className="shrink-0 max-sm:px-2.5"
      >
        {t('submit')}
        <QuoteLabel quote={{ ...quote, amount: quote.amount * units }} />
      </Button>
      <PriceDialog failure={asking} title={t('question')} pending={isBusy} />
    </form>
  );
}
