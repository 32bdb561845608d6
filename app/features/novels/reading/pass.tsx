import { Clock } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useRefresh } from '#app/lib/live.ts';
import { useNow } from '#app/lib/now.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { passRules } from '#domain/novels/limits.ts';

type Pass = NonNullable<Outputs['reading']['novel']['pass']>;

/** Counts down to the pass, and has the page read its data again when it is back. */
export function PassStatus({ pass: { backAt, waitHours } }: { pass: Pass }): ReactElement {
  const { t } = useTranslation('reading');
  const refresh = useRefresh();
  const format = useFormat();
  const isDue = Date.parse(backAt ?? '') <= useNow();
  useEffect(() => {
    if (isDue) refresh();
  }, [isDue, refresh]);
  return (
    <p className="flex items-center gap-3 rounded-card bg-fill px-4 py-3 text-left">
      <Clock size={22} className="shrink-0 text-accent-text" />
      <span className="min-w-0">
        <b className="block">{t('pass.title', { hours: waitHours })}</b>
        <span className="block type-small text-text-2">
          {backAt ? t('pass.backIn', { time: format.timeLeft(backAt) }) : t('pass.ready', passRules)}
        </span>
      </span>
    </p>
  );
}

/** In an episode: how long a pass holds it open, or the pass that would open it. */
export default function EpisodePass({ pass }: { pass: Pass }): ReactElement {
  const { t } = useTranslation('reading');
  const format = useFormat();
  const form = useForm({ intent: 'pass' });
  if (pass.openUntil)
    return (
      <p className="text-sm text-paper-text-2">
        {t('pass.openUntil', { time: format.dateTime(pass.openUntil) })}
      </p>
    );
  return (
    <Form form={form} replace className="mb-2 grid gap-2">
      <PassStatus pass={pass} />
      <FormError failure={form.failure} />
      {!pass.backAt && (
        <Button type="submit" variant="ink" size="lg" pending={form.pending}>
          {t('pass.use')}
        </Button>
      )}
    </Form>
  );
}
