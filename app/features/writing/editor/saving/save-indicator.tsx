import { clsx } from 'clsx';
import { CloudAlert, CloudCheck, LoaderCircle } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { SaveStore } from '#app/lib/drafts/save-state.ts';
import { kept } from '#app/lib/format.ts';
import { useNow } from '#app/lib/now.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { useStore } from '#app/ui/store.ts';
import { day, hour, minute, second } from '#domain/time.ts';

const units = [
  ['day', day],
  ['hour', hour],
  ['minute', minute],
  ['second', second],
] as const;
const justNowMs = 10 * second;

export function SaveIndicator({ store }: { store: SaveStore }): ReactElement {
  const { t, locale } = useTranslation('editor');
  const { status, savedAt, problem } = useStore(store);
  const [now, setNow] = useState(useNow());

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), second);
    return () => clearInterval(timer);
  }, []);

  function lastSave(): string {
    const age = now - savedAt;
    const [unit, size] = units.find(([, length]) => age >= length) ?? units[3];
    if (age < justNowMs) return t('save.justNow');
    return t('save.ago', {
      time: kept(Intl.RelativeTimeFormat, locale, {}).format(-Math.floor(age / size), unit),
    });
  }

  const Icon = status === 'saving' ? LoaderCircle : problem ? CloudAlert : CloudCheck;
  return (
    <p
      className={clsx(
        'flex items-center gap-1.5 type-small whitespace-nowrap',
        status === 'error' ? 'text-danger' : 'text-text-3',
      )}
    >
      <Icon
        size={15}
        className={status === 'saving' ? 'animate-spin' : problem ? 'text-danger' : 'text-success'}
      />
      <span className="truncate">{status === 'idle' ? lastSave() : t(`save.${status}`)}</span>
    </p>
  );
}
