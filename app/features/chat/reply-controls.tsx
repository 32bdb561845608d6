import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, FastForward, RotateCw, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { useForm, type FormState } from '#app/ui/use-form.ts';
import { canContinue } from '#domain/chat/limits.ts';
import { PricePrompt } from './price-prompt.tsx';
import { useRoom, type Message } from './room.ts';

/** The ids of the alternatives before and after a reply. */
export function neighboursOf(variants: string[], { id }: Message): [string | undefined, string | undefined] {
  const index = variants.indexOf(id);
  return index < 0 ? [undefined, undefined] : [variants[index - 1], variants[index + 1]];
}

function Alternatives({ message }: { message: Message }): ReactElement {
  const { t } = useTranslation('chat');
  const { variants } = useRoom();
  const [previous, next] = neighboursOf(variants, message);
  const step = { type: 'submit', name: 'messageId' } as const;
  return (
    <QuickForm intent="swipe" className="flex items-center">
      <IconButton
        {...step}
        value={previous}
        disabled={!previous}
        icon={ChevronLeft}
        label={t('variants.previous')}
      />
      <span className="type-small text-text-2 tabular-nums">
        {variants.indexOf(message.id) + 1} / {variants.length}
      </span>
      <IconButton {...step} value={next} disabled={!next} icon={ChevronRight} label={t('variants.next')} />
    </QuickForm>
  );
}

/** Folded away until it is wanted. The form's own button sends it. */
function Hint({ form }: { form: FormState }): ReactElement {
  const { t } = useTranslation('chat');
  const { name, defaultValue } = form.field('hint');
  return (
    <details open={Boolean(defaultValue)} className="open:order-last open:flex open:w-full">
      <summary
        title={t('hint.open')}
        className="grid size-touch shrink-0 cursor-pointer list-none place-items-center rounded-pill text-text-2 hover:bg-fill"
      >
        <WandSparkles size={20} aria-hidden />
        <span className="sr-only">{t('hint.open')}</span>
      </summary>
      <input
        {...{ name, defaultValue }}
        aria-label={t('fields.hint')}
        placeholder={t('hint.example')}
        enterKeyHint="send"
        autoComplete="off"
        className="h-touch w-full rounded-card bg-fill px-4"
      />
    </details>
  );
}

const quiet = { variant: 'quiet', className: 'px-2.5! text-sm! font-medium!' } as const;

/** Under the chat's last message. One tap retries a failure: its price is on the button, and was accepted with the message. */
export function ReplyControls({ message }: { message: Message }): ReactElement {
  const { t } = useTranslation('chat');
  const room = useRoom();
  const { requestId, variants, againQuote: quote = room.quote } = room;
  const again = useForm({ intent: 'again', inPlace: true });
  const onward = useForm({ intent: 'continue', inPlace: true });
  const failed = message.status === 'failed';
  const refusal = [again.failure, onward.failure].find((failure) => failure && !failure.quote);
  const problem = refusal ?? message.failure ?? room.againFailure;
  const paying = ({ failure, pending }: FormState): ReactElement => (
    <>
      <input type="hidden" name="requestId" value={requestId} />
      <input type="hidden" name="shownChat" value={room.chatId ?? ''} />
      <PricePrompt failure={failure} title={t('confirmTurn')} pending={pending} offerDontAskAgain />
    </>
  );
  return (
    <div
      className={clsx(
        '-mt-2 grid gap-2',
        !message.isProse && (variants.length > 1 ? 'sm:ml-11.5' : 'ml-11.5'),
      )}
    >
      {problem && (
        <Notice tone={problem.code === 'chat.stopped' ? 'grey' : 'danger'}>{problem.message}</Notice>
      )}
      <div className="flex flex-wrap items-center">
        {variants.length > 1 && <Alternatives message={message} />}
        <Form form={again} className="contents">
          {failed && <input type="hidden" name="failed" value="1" />}
          <Button
            type="submit"
            {...(failed ? { name: 'quote', value: quote.token } : quiet)}
            icon={RotateCw}
            pending={again.pending}
          >
            {t(failed ? 'retry' : message.sender === 'user' ? 'getReply' : 'regenerate')}
            {(failed || quote.asset !== 'free') && <QuoteLabel quote={quote} />}
          </Button>
          {!failed && <Hint form={again} />}
          {paying(again)}
        </Form>
        {canContinue(message) && (
          <Form form={onward}>
            <IconButton type="submit" icon={FastForward} label={t('continue')} />
            {paying(onward)}
          </Form>
        )}
      </div>
    </div>
  );
}
