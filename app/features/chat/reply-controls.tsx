import { ChevronLeft, ChevronRight, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { useForm } from '#app/ui/use-form.ts';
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

/** Under the chat's last message. One tap retries a failure: its price is on the button, and was accepted with the message. */
export function ReplyControls({ message }: { message: Message }): ReactElement {
  const { t } = useTranslation('chat');
  const room = useRoom();
  const { requestId, variants, againQuote: quote = room.quote } = room;
  const form = useForm({ intent: 'again', inPlace: true });
  const { failure, pending } = form;
  const failed = message.status === 'failed';
  const problem = failure && !failure.quote ? failure : (message.failure ?? room.againFailure);
  return (
    <div className="-mt-2 ml-11.5 grid justify-items-start gap-2">
      {problem && (
        <Notice tone={problem.code === 'chat.stopped' ? 'grey' : 'danger'}>{problem.message}</Notice>
      )}
      <div className="flex flex-wrap items-center">
        {variants.length > 1 && <Alternatives message={message} />}
        <Form form={form}>
          <input type="hidden" name="requestId" value={requestId} />
          {failed && <input type="hidden" name="failed" value="1" />}
          <Button
            type="submit"
            {...(failed
              ? { name: 'quote', value: quote.token }
              : { variant: 'quiet', className: 'px-2.5! text-sm! font-medium!' })}
            icon={RotateCw}
            pending={pending}
          >
            {t(failed ? 'retry' : message.sender === 'user' ? 'getReply' : 'regenerate')}
            {(failed || quote.asset !== 'free') && <QuoteLabel quote={quote} />}
          </Button>
          <PriceDialog failure={failure} title={t('confirmTurn')} pending={pending} offerDontAskAgain />
        </Form>
      </div>
    </div>
  );
}
