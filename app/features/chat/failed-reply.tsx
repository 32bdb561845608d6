import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { QuoteLabel } from '#app/features/wallet/quote-label.tsx';
import type { Quote } from '#domain/money.ts';
import { Bubble, type Partner } from './bubble.tsx';
import { useChatAction } from './use-chat-action.ts';

interface FailedReplyProps {
  speaker: Partner;
  reason: string | undefined;
  quote: Quote;
  requestId: string;
}

/** One tap retries: the price stands on the button, and the user accepted it when they sent the message. */
export function FailedReply({ speaker, reason, quote, requestId }: FailedReplyProps): ReactElement {
  const { t } = useTranslation('chat');
  const { fetcher, rejection, pending } = useChatAction('retry');
  const failure = rejection?.failure;
  return (
    <fetcher.Form method="post" className="grid gap-2">
      <input type="hidden" name="intent" value="retry" />
      <input type="hidden" name="requestId" value={requestId} />
      <ScriptMarker />
      <Bubble speaker={speaker} text={t('apology')} />
      <div className="ml-11.5 grid justify-items-start gap-2">
        <Notice tone="danger">{failure && !failure.quote ? failure.message : reason}</Notice>
        <Button type="submit" name="quote" value={quote.token} icon={RotateCw} pending={pending}>
          {t('retry')}
          <QuoteLabel quote={quote} />
        </Button>
      </div>
      <PriceDialog failure={failure} title={t('confirmTurn')} pending={pending} />
    </fetcher.Form>
  );
}
