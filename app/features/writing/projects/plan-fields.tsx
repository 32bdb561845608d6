import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import type { Failure } from '#domain/failure.ts';
import { projectLengths, projectLimits, targetAges } from '#domain/writing/vocabulary.ts';

const names = ['goal', 'targetAge', 'length'] as const;
type OwnFields = Partial<Record<(typeof names)[number], string>>;

/** What a project's plan has beyond its novel's settings, as it was typed. */
export function ownFieldsOf(form: FormData): OwnFields {
  return Object.fromEntries([...form].filter(([name]) => names.some((own) => own === name)));
}

export function PlanFields({ fields, failure }: { fields: OwnFields; failure?: Failure }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const field = (name: keyof OwnFields): { name: string; label: string; error?: string } => ({
    name,
    label: t(`fields.${name}`),
    error: failure?.fields[name],
  });
  return (
    <>
      <div className="grid gap-6 sm:grid-cols-2">
        <Select {...field('targetAge')} defaultValue={fields.targetAge ?? 'all'}>
          {targetAges.map((value) => (
            <option key={value} value={value}>
              {t(`targetAges.${value}`)}
            </option>
          ))}
        </Select>
        <Select {...field('length')} defaultValue={fields.length ?? 'medium'}>
          {projectLengths.map((value) => (
            <option key={value} value={value}>
              {t(`lengths.${value}`)}
            </option>
          ))}
        </Select>
      </div>
      <TextArea
        {...field('goal')}
        hint={t('goalHint')}
        rows={3}
        limit={projectLimits.goal}
        defaultValue={fields.goal}
      />
    </>
  );
}
