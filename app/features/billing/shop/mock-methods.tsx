import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { OptionCard } from '#app/ui/option-card.tsx';
import type { MockMethod } from '#domain/billing/orders.ts';

interface MockMethodsProps {
  methods: readonly MockMethod[];
  /** The label of the saved card, which is then offered first. */
  saved?: string;
  chosen?: string;
}

export function MockMethods({
  methods,
  saved,
  chosen = saved ? 'saved' : 'card',
}: MockMethodsProps): ReactElement {
  const { t } = useTranslation('shop');
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-2 type-label">{t('checkout.method')}</legend>
      {saved && (
        <OptionCard
          name="method"
          value="saved"
          title={t('checkout.savedCard', { card: saved })}
          defaultChecked={chosen === 'saved'}
        />
      )}
      {methods.map((method) => (
        <OptionCard
          key={method}
          name="method"
          value={method}
          title={t(`mock.${method}`)}
          defaultChecked={chosen === method}
        />
      ))}
    </fieldset>
  );
}
