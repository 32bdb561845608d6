import {
  Cat,
  Crown,
  Dog,
  Flame,
  Flower2,
  KeyRound,
  Mail,
  Orbit,
  Smile,
  Snowflake,
  Sun,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldError } from '#app/ui/field-error.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { kPersonalities, mbtiTypes, type PersonalityType } from '#domain/characters/vocabulary.ts';

const icons: Partial<Record<PersonalityType, LucideIcon>> = {
  tsundere: Cat,
  kuudere: Snowflake,
  sunshine: Sun,
  puppy: Dog,
  haughty: Crown,
  sly: Smile,
  girlCrush: Zap,
  teto: Flame,
  egen: Flower2,
  quirky: Orbit,
  schemer: KeyRound,
  devoted: Mail,
};

export function PersonalityPicker({
  chosen,
  error,
}: {
  chosen: string;
  error: string | undefined;
}): ReactElement {
  const { t } = useTranslation(['characters', 'personalities']);
  const options = (types: readonly PersonalityType[]): ReactElement => (
    <div className="grid gap-2.5 sm:grid-cols-2 xl:grid-cols-3">
      {types.map((type) => (
        <OptionCard
          key={type}
          name="personality"
          value={type}
          icon={icons[type]}
          title={t(`personalities:${type}.name`)}
          description={t(`personalities:${type}.summary`)}
          defaultChecked={type === chosen}
        />
      ))}
    </div>
  );
  return (
    <fieldset className="min-w-0">
      <legend className="sr-only">{t('fields.personality')}</legend>
      <h2 className="mb-3 type-h3">{t('create.kTypes')}</h2>
      {options(kPersonalities)}
      <details className="mt-3" open={mbtiTypes.some((type) => type === chosen)}>
        <summary className="mb-1 py-3 type-h3">MBTI</summary>
        {options(mbtiTypes)}
      </details>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
