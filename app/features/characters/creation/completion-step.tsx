import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { Select } from '#app/ui/select.tsx';
import { versionedName } from '../versioned-name.ts';
import { choicesOf } from './choices.ts';
import type { StepProps } from './fields.tsx';

export function CompletionStep({
  draft,
  errorOf,
  slots,
}: StepProps & { slots?: Outputs['characters']['slots'] }): ReactElement {
  const { t } = useTranslation(['creation', 'characters', 'personalities', 'profile']);
  const { personality, secondary, gender, relationship, style, body } = choicesOf(draft);
  const written = [
    'additionalTraits',
    'quirks',
    'relationshipDetail',
    'overallImpression',
    'occupation',
    'backgroundStory',
    'speechPersonality',
    'speechExamples',
  ] as const;
  return (
    <>
      {draft.mode === 'adventurer' && (
        <Button type="submit" name="intent" value="roll" size="lg" icon={Dices}>
          {t('roll.again')}
        </Button>
      )}
      <Card className="whitespace-pre-line">
        <FactList
          facts={[
            [t('characters:fields.name'), draft.name ?? ''],
            [t('characters:fields.age'), draft.age ? t('characters:age', { age: draft.age }) : ''],
            [t('characters:fields.gender'), t(`characters:gender.${gender}`)],
            [t('characters:fields.personality'), t(`personalities:${personality}.name`)],
            [t('secondary'), secondary ? t(`personalities:${secondary}.name`) : ''],
            [t('characters:fields.relationship'), t(`characters:relationship.${relationship}`)],
            [t('profile:sheet.style'), style ? t(`styles.${style}`) : ''],
            [t('profile:sheet.bodyType'), body ? t(`bodies.${body}`) : ''],
            ...written.map((name) => [t(`written.${name}.label`), draft[name] ?? ''] as const),
          ]}
        />
      </Card>
      {slots && !slots.hasRoom && (
        <Select
          name="whenFull"
          label={t('characters:fields.whenFull')}
          hint={t('characters:errors.noRoom', { max: slots.max })}
          defaultValue={draft.whenFull}
          error={errorOf('whenFull')}
        >
          <option value="inactive">{t('keepInactive')}</option>
          {slots.swappable.map((active) => (
            <option key={active.id} value={active.id}>
              {t('swapOut', { name: versionedName(active) })}
            </option>
          ))}
        </Select>
      )}
    </>
  );
}
