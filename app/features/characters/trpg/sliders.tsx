import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { gradeOf, sliderGroups } from '#domain/characters/sliders.ts';
import { useLeaning } from './trait-bars.tsx';

interface SliderProps {
  name: string;
  label: string;
  range: { min: number; max: number; step: number };
  initial: number;
  describe: (value: number) => string;
  ends?: [string, string];
}

function Slider({
  name,
  label,
  range: { min, max, step },
  initial,
  describe,
  ends,
}: SliderProps): ReactElement {
  const id = useId();
  const [value, setValue] = useState(initial);
  return (
    <div>
      <div className="flex justify-between gap-2 type-label">
        <label htmlFor={id}>{label}</label>
        <span aria-hidden className="text-accent-text tabular-nums">
          {describe(value)}
        </span>
      </div>
      <input
        {...{ id, name, min, max }}
        type="range"
        // A browser would round an imported value that lies between two steps.
        step={initial % step === 0 ? step : 1}
        defaultValue={initial}
        aria-valuetext={describe(value)}
        onChange={(event) => setValue(event.target.valueAsNumber)}
        className="block h-touch w-full cursor-pointer accent-accent"
      />
      {ends && (
        <p className="-mt-2 flex justify-between type-small text-text-3">
          <span>{ends[0]}</span>
          <span>{ends[1]}</span>
        </p>
      )}
    </div>
  );
}

/** The 23 sliders, named `<group>.<name>`. `initial` gives a slider's value by that name, or ''. */
export function Sliders({ initial }: { initial: (name: string) => string }): ReactElement {
  const { t } = useTranslation('profile');
  const leaning = useLeaning();
  return (
    <div className="grid gap-8">
      {sliderGroups.map((range) => {
        const common = (key: string): Pick<SliderProps, 'name' | 'range' | 'initial'> => {
          const name = `${range.group}.${key}`;
          return { name, range, initial: Number(initial(name) || range.neutral) };
        };
        return (
          <fieldset key={range.group} className="grid min-w-0 gap-x-8 gap-y-5 sm:grid-cols-2 lg:grid-cols-3">
            <legend className="mb-4 type-h3">{t(`sliders.${range.group}`)}</legend>
            {range.group === 'stats'
              ? range.names.map((key) => (
                  <Slider
                    key={key}
                    {...common(key)}
                    label={t(`ability.${key}`)}
                    describe={(value) => `${gradeOf(value)} · ${value}`}
                  />
                ))
              : range.names.map((key) => (
                  <Slider
                    key={key}
                    {...common(key)}
                    label={t(`trait.${key}.name`)}
                    describe={(value) => leaning(key, value)}
                    ends={[t(`trait.${key}.low`), t(`trait.${key}.high`)]}
                  />
                ))}
          </fieldset>
        );
      })}
    </div>
  );
}
