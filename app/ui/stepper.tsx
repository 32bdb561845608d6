import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';

interface StepperProps {
  label: string;
  names: string[];
  /** Counted from 1. */
  current: number;
  /** Makes a step a submit button with these props. */
  buttonOf?: (step: number) => ComponentPropsWithoutRef<'button'> | undefined;
  /** Shows the names on phones too, where few fit. */
  isNamed?: boolean;
  className?: string;
}

/** Beads on the thread. */
export function Stepper({ label, names, current, buttonOf, isNamed, className }: StepperProps): ReactElement {
  return (
    <ol aria-label={label} className={clsx('mx-auto flex w-full max-w-2xl', className)}>
      {names.map((name, index) => {
        const step = index + 1;
        const button = buttonOf?.(step);
        const bead = {
          'aria-current': step === current ? ('step' as const) : undefined,
          className:
            'relative z-10 grid min-h-touch w-full justify-items-center gap-1 rounded-control py-2 text-center type-small',
          children: (
            <>
              <span
                aria-hidden
                className={clsx(
                  'grid size-7 place-items-center rounded-pill font-bold',
                  step <= current ? 'bg-accent text-on-accent' : 'bg-fill-strong text-text-2',
                )}
              >
                {step < current ? <Check size={15} strokeWidth={3} /> : step}
              </span>
              <span
                className={clsx(
                  isNamed ? 'max-sm:text-[11px]/tight' : 'max-sm:sr-only',
                  step === current ? 'font-bold' : 'text-text-3',
                )}
              >
                {name}
              </span>
            </>
          ),
        };
        return (
          <li key={name} className="relative min-w-0 flex-1">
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
            {button ? <button type="submit" {...button} {...bead} /> : <span {...bead} />}
          </li>
        );
      })}
    </ol>
  );
}
