import { useEffect, useState, type ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { mutate, type Answer } from '#app/lib/call.ts';
import { useRefresh } from '#app/lib/live.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';

async function pushManager(): Promise<PushManager | undefined> {
  if (!('PushManager' in window && 'serviceWorker' in navigator)) return undefined;
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe(manager: PushManager, applicationServerKey: string): Promise<Answer<unknown>> {
  // One that was made for another key cannot be renewed.
  await (await manager.getSubscription())?.unsubscribe();
  const { endpoint = '', keys } = (
    await manager.subscribe({ userVisibleOnly: true, applicationServerKey })
  ).toJSON();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return mutate('push.subscribe', { endpoint, p256dh: keys?.p256dh ?? '', auth: keys?.auth ?? '', timeZone });
}

/** The browser's permission is asked for only when this button is pressed. */
export function PushDevice({ publicKey, isOnHere }: Outputs['push']['settings']): ReactElement {
  const { t } = useTranslation(['notifications', 'common']);
  const refresh = useRefresh();
  // Undefined until the browser has answered, and null if it has no push.
  const [device, setDevice] = useState<{ manager: PushManager; isSubscribed: boolean } | null>();
  const [problem, setProblem] = useState<string>();
  const [pending, setPending] = useState(false);
  useEffect(() => {
    void pushManager().then(async (manager) => {
      setDevice(manager ? { manager, isSubscribed: (await manager.getSubscription()) !== null } : null);
    });
  }, [pending]);
  if (device === null) return <Notice tone="grey">{t('push.unsupported')}</Notice>;
  if (!device) return <p className="text-text-2">{t(isOnHere ? 'push.isOn' : 'push.isOff')}</p>;
  const { manager } = device;
  const isOn = isOnHere && device.isSubscribed;

  /** Returns what went wrong. */
  async function change(): Promise<string | undefined> {
    if (isOn) await (await manager.getSubscription())?.unsubscribe();
    else if ((await Notification.requestPermission()) !== 'granted') return t('push.denied');
    const answer = await (isOn ? mutate('push.unsubscribe', undefined) : subscribe(manager, publicKey));
    return 'data' in answer ? answer.failure?.message : t('common:ui.offline');
  }

  async function toggle(): Promise<void> {
    setPending(true);
    setProblem(await change().catch(() => t('push.failed')));
    setPending(false);
    refresh();
  }

  return (
    <div className="grid justify-items-start gap-3">
      <p role="status" className="text-text-2">
        {t(isOn ? 'push.isOn' : 'push.isOff')}
      </p>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button variant={isOn ? undefined : 'red'} pending={pending} onClick={pending ? undefined : toggle}>
        {t(isOn ? 'push.turnOff' : 'push.turnOn')}
      </Button>
    </div>
  );
}
