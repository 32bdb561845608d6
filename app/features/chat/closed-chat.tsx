import type { ReactElement } from 'react';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { PricePrompt } from './price-prompt.tsx';
import { useRoom } from './room.ts';

/** Stands in for the composer until the chat is paid for, or while it cannot go on. */
export function ClosedChat({ chat }: { chat: Outputs['chat']['open'] }): ReactElement {
  const { t } = useTranslation(['chat', 'common']);
  const form = useForm();
  const { requestId } = useRoom();
  const { failure, pending } = form;
  const { name } = chat.character;
  return (
    <Form form={form} className="mx-auto grid w-full max-w-md gap-2 p-4">
      {chat.access === 'locked' ? (
        <>
          <input type="hidden" name="intent" value="start" />
          <input type="hidden" name="requestId" value={requestId} />
          {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
          <Button type="submit" variant="red" size="lg" pending={pending}>
            {t('start.action')}
            <QuoteLabel quote={chat.quote} />
          </Button>
          <p className="text-center type-small text-text-3">
            {chat.quote.asset === 'free' && chat.quote.balance > 0
              ? t('start.freeNote', { left: chat.quote.balance })
              : t('start.note')}
          </p>
          <PricePrompt failure={failure} title={t('start.confirm', { name })} pending={pending} />
        </>
      ) : (
        <Notice tone="grey">
          {t(chat.access === 'inactive' ? 'errors.inactive' : 'errors.unavailable', { name })}
        </Notice>
      )}
      {chat.access === 'inactive' && <ButtonLink to="/my-characters">{t('toVault')}</ButtonLink>}
      {chat.access === 'unavailable' && (
        <ButtonLink to="/characters">{t('common:errorPage.browse')}</ButtonLink>
      )}
    </Form>
  );
}
