import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Segmented } from '#app/ui/segmented.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { creationLimits as limits } from '#domain/characters/limits.ts';
import {
  appearanceStyles,
  bodyTypes,
  characterLimits,
  genders,
  relationships,
} from '#domain/characters/vocabulary.ts';
import { Options, Written, type StepProps } from './fields.tsx';

export function BasicsStep({ draft, errorOf }: StepProps): ReactElement {
  const { t } = useTranslation(['characters', 'creation']);
  return (
    <>
      <TextField
        name="name"
        label={t('fields.name')}
        autoComplete="off"
        hint={t('creation:nameHint', characterLimits.name)}
        limit={characterLimits.name.max}
        defaultValue={draft.name}
        error={errorOf('name')}
      />
      <TextField
        name="age"
        label={t('fields.age')}
        inputMode="numeric"
        autoComplete="off"
        hint={t('creation:ageHint', characterLimits.age)}
        defaultValue={draft.age}
        error={errorOf('age')}
      />
      <Segmented
        name="gender"
        label={t('fields.gender')}
        options={genders.map((value) => ({ value, label: t(`gender.${value}`) }))}
        defaultValue={draft.gender}
        error={errorOf('gender')}
      />
    </>
  );
}

export function RelationshipStep(props: StepProps): ReactElement {
  const { t } = useTranslation(['characters', 'creation']);
  const options = relationships.map((value) => ({
    value,
    title: t(`relationship.${value}`),
    description: t(`creation:relationships.${value}`),
  }));
  return (
    <>
      <Options {...props} name="relationship" legend={t('fields.relationship')} options={options} />
      <Written {...props} name="relationshipDetail" limits={limits.relationshipDetail} rows={3} />
    </>
  );
}

export function AppearanceStep(props: StepProps): ReactElement {
  const { t } = useTranslation(['creation', 'profile']);
  const any = { value: '', title: t('anything') };
  return (
    <>
      <Options
        {...props}
        name="appearanceStyle"
        legend={t('profile:sheet.style')}
        options={[any, ...appearanceStyles.map((value) => ({ value, title: t(`styles.${value}`) }))]}
      />
      <Options
        {...props}
        name="bodyType"
        legend={t('profile:sheet.bodyType')}
        options={[any, ...bodyTypes.map((value) => ({ value, title: t(`bodies.${value}`) }))]}
      />
      <Written {...props} name="overallImpression" limits={limits.overallImpression} rows={3} />
    </>
  );
}

export function BackgroundStep(props: StepProps): ReactElement {
  return (
    <>
      <Written {...props} name="occupation" limits={limits.occupation} />
      <Written {...props} name="backgroundStory" limits={limits.backgroundStory} rows={8} />
    </>
  );
}

export function SpeechStep(props: StepProps): ReactElement {
  return (
    <>
      <Written {...props} name="speechPersonality" limits={limits.speechPersonality} rows={3} />
      <Written {...props} name="speechExamples" limits={limits.speechExamples} rows={5} />
    </>
  );
}
