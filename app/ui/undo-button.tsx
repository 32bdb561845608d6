import { useFetcher, useLocation } from '@remix-run/react';
import { useEffect, type ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { isOffline } from '#app/lib/connection.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ScriptMarker } from './script-marker.tsx';
import { dismissToast, toast } from './toast.ts';

/** Takes back the deletion that its toast tells of. After a refusal it stays, since the next try may work. */
export function UndoButton({ undoId, toastId }: { undoId: string; toastId?: number }): ReactElement {
  const { t } = useTranslation('common');
  const { pathname, search } = useLocation();
  const { Form, data, state } = useFetcher<Partial<Rejection>>();
  useEffect(() => {
    if (data?.failure) toast.error(data.failure.message);
  }, [data]);
  useEffect(() => {
    if (data && !data.failure && state === 'idle' && toastId !== undefined) dismissToast(toastId);
  }, [data, state, toastId]);
  return (
    <Form
      method="post"
      action="/undo"
      className="shrink-0 last:pr-2"
      onSubmit={(event) => {
        if (isOffline()) toast.error(t('ui.offline'));
        if (isOffline() || state !== 'idle') event.preventDefault();
      }}
    >
      <input type="hidden" name="undoId" value={undoId} />
      <input type="hidden" name="returnTo" value={pathname + search} />
      <ScriptMarker />
      <button
        type="submit"
        className="pointer-events-auto min-h-touch rounded-[14px] px-2 text-sm font-bold underline underline-offset-4"
      >
        {t('ui.undo')}
      </button>
    </Form>
  );
}
