import { Form, useNavigation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/wallet/quote-label.tsx';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useRoom } from './room.ts';

/** Stands in for the composer until the chat is paid for, or while it cannot go on. */
export function ClosedChat({ chat }: { chat: Outputs['chat']['open'] }): ReactElement {
  const { t } = useTranslation('chat');
  const { requestId } = useRoom();
  const failure = useActionResult<Rejection | null>()?.failure;
  const pending = useNavigation().formData !== undefined;
  const { name } = chat.character;
  return (
    <Form method="post" className="mx-auto grid w-full max-w-md gap-2 p-4">
      {chat.access === 'locked' ? (
        <>
          <input type="hidden" name="intent" value="start" />
          <input type="hidden" name="requestId" value={requestId} />
          {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
          <Button type="submit" variant="red" size="lg" pending={pending}>
            {t('start.action')}
            <QuoteLabel quote={chat.quote} />
          </Button>
          <p className="text-center type-small text-text-3">{t('start.note')}</p>
          <PriceDialog failure={failure} title={t('start.confirm', { name })} pending={pending} />
        </>
      ) : (
        <Notice tone="grey">
          {t(chat.access === 'inactive' ? 'errors.inactive' : 'errors.unavailable', { name })}
        </Notice>
      )}
      {chat.access === 'inactive' && <ButtonLink to="/my-characters">{t('toVault')}</ButtonLink>}
    </Form>
  );
}
