import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { BibleForm } from './bible-form.tsx';
import { Continuity } from './continuity.tsx';
import { PaidWork } from './paid-work.tsx';
import { useBible } from './view.ts';

/** All that calls a model: the continuity check, reading one episode, and reading the backlog. */
export function BibleTools(): ReactElement {
  const { t } = useTranslation('bible');
  const { demoModel } = useSite();
  const { view, status, beforeCheck } = useBible();
  const { backlog, check, episodes } = status;
  const episode = episodes.find(({ id }) => id === view.episode);
  const isOnlyThisOne = backlog.total === 1 && episode?.isRead === false;
  return (
    <div className="grid grid-cols-1 gap-3">
      {check && <Continuity check={check} />}
      {episode && (
        <BibleForm intent="update" prepare={beforeCheck} className="grid grid-cols-1 gap-2">
          {({ pending }) => (
            <Button type="submit" variant="grey" icon={RefreshCw} pending={pending}>
              {t(episode.isRead ? 'update.again' : 'update.action', { label: episode.label })}
            </Button>
          )}
        </BibleForm>
      )}
      {backlog.total > 0 && (!isOnlyThisOne || backlog.work) && (
        <div className="grid grid-cols-1 gap-2 rounded-card border p-3.5">
          <p className="text-sm text-text-2">{t('backfill.waiting', { count: backlog.total })}</p>
          <PaidWork
            intent="backfill"
            label={t('backfill.action', { count: backlog.next })}
            variant="grey"
            quote={backlog.quote}
            work={backlog.work}
          />
        </div>
      )}
      {demoModel && <p className="type-small text-text-3">{t('demo')}</p>}
    </div>
  );
}
