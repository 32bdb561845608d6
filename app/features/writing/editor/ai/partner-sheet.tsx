import { ListOrdered, ScrollText, Sparkles } from 'lucide-react';
import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { Range } from 'slate';
import { useSlateStatic } from 'slate-react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { query } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { useStore } from '#app/ui/store.ts';
import { TextField } from '#app/ui/text-field.tsx';
import type { Quote } from '#domain/money.ts';
import { partnerLimits, partnerTasks, sizeOfTask, type PartnerTask } from '#domain/writing/partner.ts';
import { useAsking } from './enhance-form.tsx';
import type { Enhancer } from './enhancer.ts';
import { cursorOf, placeOf, targetOf } from './passage.ts';

const { usual, max } = partnerLimits.continuation;
const lengths = [usual, 2 * usual, max];
const excerptLength = 60;

/** The price of one unit of each task that has been looked at. */
function useUnitQuote(task: PartnerTask): Quote | undefined {
  const [quotes, setQuotes] = useState<Partial<Record<PartnerTask, Quote>>>({});
  useEffect(() => {
    void query('enhancements.quote', { task }).then(
      ({ data }) => data && setQuotes((last) => ({ ...last, [task]: data })),
    );
  }, [task]);
  return quotes[task];
}

interface SheetProps {
  enhancer: Enhancer;
  /** Of the manuscript's form, which saves before it leads elsewhere. */
  formId: string;
  /** An idea to continue with. */
  instruction: string;
  onClose: () => void;
}

/** Asks for a continuation, a rewrite or ideas. It closes once the work begins, so that the author can write on. */
export default function PartnerSheet({ enhancer, formId, onClose, ...initial }: SheetProps): ReactElement {
  const { t } = useTranslation(['partner', 'enhancements', 'editor']);
  const editor = useSlateStatic();
  const hasSelection = editor.selection !== null && Range.isExpanded(editor.selection);
  const [task, setTask] = useState<PartnerTask>(
    hasSelection && !initial.instruction ? 'rewrite' : 'continue',
  );
  const [instruction, setInstruction] = useState(initial.instruction || enhancer.unsent);
  const [length, setLength] = useState<number>(usual);
  const [refusal, setRefusal] = useState<string>();
  const { isSending } = useStore(enhancer.state);
  const { asking, ask } = useAsking(enhancer);
  const quote = useUnitQuote(task);

  const place = placeOf(editor, task, (task === 'rewrite' && targetOf(editor)) || cursorOf(editor));
  const { units } = sizeOfTask({ task, length, ...place });
  const tail = Array.from(place.before).slice(-excerptLength).join('');
  const excerpt = task === 'rewrite' ? place.passage : `${tail === place.before ? '' : '…'}${tail}`;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (task === 'rewrite' && instruction.trim() === '') return setRefusal(t('sheet.noInstruction'));
    const outcome = await ask(event, { task, instruction, length });
    setRefusal(typeof outcome === 'string' ? outcome : undefined);
    if (outcome !== true) return;
    enhancer.unsent = '';
    onClose();
  }

  return (
    <Dialog title={t('enhancements:partner')} onClose={onClose}>
      <form onSubmit={submit} className="grid grid-cols-1 gap-4">
        <Segmented
          name="task"
          label={t('sheet.task')}
          hideLabel
          options={partnerTasks.map((value) => ({ value, label: t(`sheet.${value}.name`) }))}
          value={task}
          onChange={(next) => {
            setTask(next);
            setRefusal(undefined);
          }}
        />
        <div className="rounded-control bg-fill px-4 py-3">
          <p className="type-small text-text-2">
            {task === 'rewrite' && !excerpt ? t('enhancements:noText') : t(`sheet.${task}.lead`)}
          </p>
          {excerpt && <p className="mt-1 line-clamp-3 font-serif">{excerpt}</p>}
        </div>
        <TextField
          name="instruction"
          autoComplete="off"
          label={t(`sheet.${task}.instruction`)}
          placeholder={t(`sheet.${task}.example`)}
          limit={partnerLimits.instruction}
          value={instruction}
          onChange={({ target }) => setInstruction((enhancer.unsent = target.value))}
        />
        {task === 'continue' && (
          <Segmented
            name="length"
            label={t('fields.length')}
            options={lengths.map((one) => ({
              value: String(one),
              label: t('sheet.characters', { length: one }),
            }))}
            value={String(length)}
            onChange={(value) => setLength(Number(value))}
          />
        )}
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        <div className="grid gap-1">
          <Button type="submit" variant="ai" size="lg" icon={Sparkles} pending={isSending}>
            {t(`sheet.${task}.submit`)}
            {quote && <QuoteLabel quote={{ ...quote, amount: quote.amount * units }} />}
          </Button>
          <div className="flex flex-wrap justify-center">
            <Button
              type="submit"
              form={formId}
              name="then"
              value="outline"
              variant="quiet"
              icon={ListOrdered}
            >
              {t('title')}
            </Button>
            <Button
              type="submit"
              form={formId}
              name="then"
              value="ai-record"
              variant="quiet"
              icon={ScrollText}
              onClick={() => setTimeout(onClose)}
            >
              {t('editor:ai.ai-record')}
            </Button>
          </div>
        </div>
        <PriceDialog failure={asking} title={t(`sheet.${task}.question`)} pending={isSending} />
      </form>
    </Dialog>
  );
}
