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
import { QuietSelect } from '#app/ui/select.tsx';
import type { Failure } from '#domain/failure.ts';
import { sizeOf, type Quote } from '#domain/money.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { choiceOf, defaultStyle, ownStyle, type StyleChoice } from '#domain/novels/styles.ts';
import { textLength } from '#domain/text.ts';
import { StyleOptions } from '../../styles/style-field.tsx';
import { catchUpSelection } from '../text/commands.ts';
import type { Enhancer, Wish } from './enhancer.ts';
import { cursorOf, passageOf, targetOf } from './passage.ts';

/** How many times the least price it costs to polish what is chosen. */
function unitsOf(editor: Editor): number {
  const range = targetOf(editor);
  const length = range ? textLength(passageOf(editor, range)) : 0;
  return sizeOf(Math.min(length, aiLimits.passage), aiLimits.passagePerPrice).units;
}

interface Asking {
  /** The answer that asks for the price to be confirmed. */
  asking: Failure | undefined;
  /** For a form that ends in a `PriceDialog`. Resolves to whether the work began, or to why it cannot. */
  ask: (event: FormEvent, wish: Wish) => Promise<boolean | string>;
}

export function useAsking(enhancer: Enhancer): Asking {
  const { t } = useTranslation('enhancements');
  const editor = useSlateStatic();
  const [asking, setAsking] = useState<Failure>();

  async function ask(event: FormEvent, wish: Wish): Promise<boolean | string> {
    event.preventDefault();
    if (enhancer.state.get().isSending) return false;
    const accepted = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('value') ?? undefined;
    if (!accepted) {
      const range = wish.task === 'rewrite' ? targetOf(editor) : cursorOf(editor);
      const length = range ? textLength(passageOf(editor, range)) : 0;
      if (!range || (length === 0 && wish.task === 'rewrite')) return t('noText');
      if (length > aiLimits.passage) return t('tooLong', { max: aiLimits.passage });
      enhancer.prepare(range, wish);
    }
    const refusal = await enhancer.send(accepted);
    setAsking(refusal !== 'offline' && refusal?.quote ? refusal : undefined);
    if (refusal === 'offline') return t('offline');
    return refusal && !refusal.quote ? refusal.message : !refusal;
  }

  return { asking, ask };
}

interface EnhanceFormProps {
  enhancer: Enhancer;
  quote: Quote;
  hasOwnStyle: boolean;
}

/** The style and the button, once text is selected or the cursor is placed. */
export function EnhanceForm({ enhancer, quote, hasOwnStyle }: EnhanceFormProps): ReactElement {
  const { t } = useTranslation(['enhancements', 'styles']);
  const editor = useSlateStatic();
  const hasCursor = useSlateSelector(({ selection }) => selection !== null);
  const units = useSlateSelector(unitsOf);
  const { isSending, running } = useStore(enhancer.state);
  const isBusy = isSending || running.some(({ isPolish }) => isPolish);
  const { asking, ask } = useAsking(enhancer);
  const [style, setStyle] = useState<StyleChoice>(hasOwnStyle ? ownStyle : defaultStyle);

  async function submit(event: FormEvent): Promise<void> {
    catchUpSelection(editor);
    const outcome = await ask(event, { task: 'rewrite', style });
    if (typeof outcome === 'string') toast.error(outcome);
  }

  if (!hasCursor && !isBusy) return <p className="min-w-0 flex-1 px-2 type-small text-text-3">{t('hint')}</p>;
  return (
    <form onSubmit={submit} className="flex min-w-0 flex-1 items-center gap-1">
      <QuietSelect
        aria-label={t('styles:label')}
        value={style}
        onChange={({ target }) => setStyle(choiceOf(target.value))}
        className="min-w-0 type-label"
      >
        <StyleOptions hasOwn={hasOwnStyle} />
      </QuietSelect>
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
      <PriceDialog failure={asking} title={t('question')} pending={isSending} />
    </form>
  );
}
