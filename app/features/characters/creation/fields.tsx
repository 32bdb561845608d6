import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { FieldError } from '#app/ui/field-error.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import type { Draft } from './steps.ts';

export interface StepProps {
  draft: Draft;
  errorOf: (name: string) => string | undefined;
}

interface WrittenProps extends StepProps {
  name:
    | 'additionalTraits'
    | 'quirks'
    | 'relationshipDetail'
    | 'overallImpression'
    | 'occupation'
    | 'backgroundStory'
    | 'speechPersonality'
    | 'speechExamples';
  limits: { min?: number; max: number } | { items: number };
  rows?: number;
}

/** Something optional that the user writes, and that comes back unchanged. */
export function Written({ name, limits, rows, draft, errorOf }: WrittenProps): ReactElement {
  const { t } = useTranslation('creation');
  const isList = 'items' in limits;
  const common = {
    name,
    label: t(`written.${name}.label`),
    placeholder: t(`written.${name}.example`),
    hint: isList
      ? t(rows ? 'hints.lines' : 'hints.list', limits)
      : t(limits.min ? 'hints.atLeast' : 'hints.optional', limits),
    limit: isList ? undefined : limits.max,
    defaultValue: draft[name],
    error: errorOf(name),
    autoComplete: 'off',
  };
  return rows ? <TextArea {...common} rows={rows} /> : <TextField {...common} />;
}

interface OptionsProps extends StepProps {
  name: string;
  legend: string;
  options: { value: string; title: string; description?: string }[];
}

export function Options({ name, legend, options, draft, errorOf }: OptionsProps): ReactElement {
  const error = errorOf(name);
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-2.5 sm:grid-cols-3">
      <legend className="mb-2 type-label">{legend}</legend>
      {options.map((option) => (
        <OptionCard
          key={option.value}
          name={name}
          {...option}
          defaultChecked={option.value === (draft[name] ?? '')}
        />
      ))}
      {error && (
        <div className="col-span-full">
          <FieldError>{error}</FieldError>
        </div>
      )}
    </fieldset>
  );
}
