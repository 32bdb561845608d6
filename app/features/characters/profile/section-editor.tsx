import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { editedAge } from '#domain/characters/limits.ts';
import { fieldsFor, sections, textsOf, type Section, type SheetField } from '#domain/characters/sections.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import type { Outcome } from '../actions/intents.server.ts';
import { errorAt } from '../error-at.ts';
import { RemovalsNotice } from './removals-notice.tsx';
import { useOptionLabel } from './section-view.tsx';
import type { Closing, Profile } from './types.ts';

export function SheetInput({
  field,
  value,
  error,
}: {
  field: SheetField;
  value: string;
  error?: string;
}): ReactElement {
  const { t } = useTranslation('profile');
  const optionLabel = useOptionLabel();
  const common = {
    name: field.path,
    label: t(`sheet.${field.label}`),
    defaultValue: value,
    error,
    autoComplete: 'off',
  };
  switch (field.kind) {
    case 'choice':
      return (
        <Select {...common}>
          {field.options.map((option) => (
            <option key={option} value={option}>
              {optionLabel(field.label, option)}
            </option>
          ))}
        </Select>
      );
    case 'age':
      return <TextField {...common} inputMode="numeric" hint={t('edit.ageHint', editedAge)} />;
    case 'list':
      return <TextField {...common} hint={t('edit.commas')} />;
    case 'lines':
      return <TextArea {...common} hint={t('edit.lines')} />;
    case 'text':
      return <TextArea {...common} limit={field.max} />;
    default:
      return <TextField {...common} limit={field.max} />;
  }
}

export function EditButtons({ pending, closeTo, onClose }: Closing & { pending: boolean }): ReactElement {
  const { t } = useTranslation(['profile', 'common']);
  return (
    <div className="grid grid-cols-2 gap-2">
      {closeTo === undefined ? (
        <Button onClick={onClose}>{t('common:ui.cancel')}</Button>
      ) : (
        <ButtonLink to={closeTo} replace preventScrollReset>
          {t('common:ui.cancel')}
        </ButtonLink>
      )}
      <Button type="submit" variant="ink" pending={pending}>
        {t('edit.save')}
      </Button>
    </div>
  );
}

type SectionEditorProps = Closing & {
  /** As `characters.get` gives it. */
  character: Pick<Profile, 'id' | 'name' | 'age' | 'gender' | 'sheet'> & { isStory?: boolean };
  section: Section;
  /** Called in place of `onClose` after a save. */
  onSaved?: (changed: NonNullable<Outcome['changed']>) => void;
};

/** The form for one section, on any page whose route names the `characters` and `profile` texts. */
export function SectionEditor({ character, section, onSaved, ...closing }: SectionEditorProps): ReactElement {
  const { id, name, age, gender, sheet } = character;
  const current = { name, age, gender, ...sheet };
  const fields = fieldsFor(character, sections[section]);
  const stored = textsOf(current, fields);
  const onDone = onSaved ? ({ changed = [] }: Outcome): void => onSaved(changed) : closing.onClose;
  return (
    <CharacterForm
      key={section}
      as={DraftForm}
      name={`character:${id}:${section}`}
      stored={stored}
      intent="update"
      id={id}
      doneTo={closing.closeTo}
      onDone={onDone}
      className="grid gap-4"
    >
      {({ failure, values, pending }) => (
        <>
          {fields.map((field) => (
            <SheetInput
              key={field.path}
              field={field}
              value={values?.[field.path] ?? stored[field.path] ?? ''}
              error={errorAt(failure, field.path)}
            />
          ))}
          {failure && !fields.some(({ path }) => errorAt(failure, path)) && (
            <FormError failure={{ ...failure, fields: {} }} />
          )}
          {failure?.removals && <RemovalsNotice {...failure.removals} />}
          <EditButtons {...closing} pending={pending} />
        </>
      )}
    </CharacterForm>
  );
}
