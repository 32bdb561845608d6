import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { OptionCard } from '#app/ui/option-card.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { groupModes } from '#domain/chat/vocabulary.ts';
import { memberField } from './member-field.ts';

interface CandidateProps {
  candidate: { id: string; name: string; portrait: string | null };
  /** Under the name. */
  note: ReactNode;
  checked: boolean;
  onChange?: (checked: boolean) => void;
}

export function Candidate({
  candidate: { id, name, portrait },
  note,
  checked,
  onChange,
}: CandidateProps): ReactElement {
  return (
    <label className="group relative grid grid-cols-1 content-start justify-items-center gap-1 rounded-card text-center has-focus-visible:focus-ring">
      <input
        type="checkbox"
        name={memberField(id)}
        defaultChecked={checked}
        onChange={(event) => onChange?.(event.target.checked)}
        className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
      />
      <Portrait
        alt=""
        name={name}
        {...imageSource(portrait, 160)}
        className="w-full outline-accent group-has-checked:outline-3"
      >
        <span className="invisible absolute top-1.5 right-1.5 grid size-6 place-items-center rounded-pill bg-accent text-on-accent group-has-checked:visible">
          <Check size={15} strokeWidth={3} />
        </span>
      </Portrait>
      <span className="mt-1 max-w-full truncate type-label">{name}</span>
      {note && <span className="line-clamp-3 type-small text-text-2">{note}</span>}
    </label>
  );
}

export function ModeField({ mode: chosen }: { mode: string | undefined }): ReactElement {
  const { t } = useTranslation('groups');
  return (
    <fieldset className="grid min-w-0 gap-3 sm:grid-cols-2">
      <legend className="mb-3 type-label">{t('fields.mode')}</legend>
      {groupModes.map((mode) => (
        <OptionCard
          key={mode}
          name="mode"
          value={mode}
          title={t(`modes.${mode}.name`)}
          description={t(`modes.${mode}.description`)}
          defaultChecked={mode === (chosen === 'simple' ? 'simple' : 'advanced')}
        />
      ))}
    </fieldset>
  );
}
