import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { steps } from './steps.ts';

/** Seven beads on the thread. Each is a button of the wizard's form. */
export function Stepper({ current }: { current: number }): ReactElement {
  const { t } = useTranslation('creation');
  return (
    <ol aria-label={t('progress')} className="mx-auto flex w-full max-w-2xl">
      {steps.map(({ name }, index) => {
        const step = index + 1;
        return (
          <li key={name} className="relative flex-1">
            {index > 0 && (
              <svg
                aria-hidden
                viewBox="0 0 100 20"
                preserveAspectRatio="none"
                fill="none"
                className="absolute top-3 right-1/2 h-5 w-full"
              >
                <path
                  d="M0 10C30 -4 60 24 100 10"
                  strokeWidth={2}
                  vectorEffect="non-scaling-stroke"
                  className={step <= current ? 'stroke-thread' : 'stroke-fill-strong'}
                />
              </svg>
            )}
            <button
              type="submit"
              name="goto"
              value={step}
              aria-current={step === current ? 'step' : undefined}
              className="relative z-10 grid min-h-touch w-full justify-items-center gap-1 rounded-control py-2 type-small"
            >
              <span
                aria-hidden
                className={clsx(
                  'grid size-7 place-items-center rounded-pill font-bold',
                  step <= current ? 'bg-accent text-on-accent' : 'bg-fill-strong text-text-2',
                )}
              >
                {step < current ? <Check size={15} strokeWidth={3} /> : step}
              </span>
              <span className={clsx('max-sm:sr-only', step === current ? 'font-bold' : 'text-text-3')}>
                {t(`steps.${name}.name`)}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
