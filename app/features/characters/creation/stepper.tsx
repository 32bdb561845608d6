import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Stepper as Beads } from '#app/ui/stepper.tsx';
import { steps } from './steps.ts';

/** Each step is a button of the wizard's form. */
export function Stepper({ current }: { current: number }): ReactElement {
  const { t } = useTranslation('creation');
  return (
    <Beads
      label={t('progress')}
      names={steps.map(({ name }) => t(`steps.${name}.name`))}
      current={current}
      buttonOf={(step) => ({ name: 'goto', value: step })}
    />
  );
}
