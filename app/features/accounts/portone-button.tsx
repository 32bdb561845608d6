import { useState, type ReactElement } from 'react';
import { mutate } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';

/** Opens PortOne's window. However that ends, the browser comes to `returnTo` with the check's id. */
export function PortOneButton({ returnTo }: { returnTo: string }): ReactElement {
  const { t } = useTranslation('verification');
  const [pending, setPending] = useState(false);
  const [fault, setFault] = useState<string>();

  async function open(): Promise<string | undefined> {
    const { data, failure } = await mutate('verification.begin', undefined);
    if (data?.window.provider !== 'portone') return failure?.message ?? t('windowFailed');
    const { storeId, channelKey } = data.window;
    const back = new URL(returnTo, location.href);
    const { requestIdentityVerification } = await import('@portone/browser-sdk/v2');
    const answer = await requestIdentityVerification({
      storeId,
      channelKey,
      identityVerificationId: data.id,
      redirectUrl: back.href,
    });
    // A phone has been sent away by now, and comes back by itself.
    if (!answer) return undefined;
    back.searchParams.set('identityVerificationId', data.id);
    location.assign(back);
    return undefined;
  }

  async function begin(): Promise<void> {
    setPending(true);
    setFault(undefined);
    setFault(await open().catch(() => t('windowFailed')));
    setPending(false);
  }

  return (
    <>
      <p className="type-small text-text-3">{t('whatIsKept')}</p>
      {fault && <Notice tone="danger">{fault}</Notice>}
      <noscript>
        <Notice tone="warning">{t('needsScript')}</Notice>
      </noscript>
      <Button
        variant="red"
        size="lg"
        disabled={!useHydrated()}
        pending={pending}
        onClick={() => void begin()}
      >
        {t('begin')}
      </Button>
    </>
  );
}
