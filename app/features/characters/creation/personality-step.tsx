import {
  Cat,
  Compass,
  Crown,
  Dices,
  Dog,
  Flame,
  Flower2,
  KeyRound,
  Mail,
  Orbit,
  SlidersHorizontal,
  Smile,
  Snowflake,
  Sprout,
  Sun,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { Select } from '#app/ui/select.tsx';
import { creationLimits } from '#domain/characters/limits.ts';
import {
  kPersonalities,
  mbtiTypes,
  personalityTypes,
  type PersonalityType,
} from '#domain/characters/vocabulary.ts';
import { Sliders } from '../trpg/sliders.tsx';
import { Written, type StepProps } from './fields.tsx';

// prettier-ignore
const icons: Partial<Record<PersonalityType, LucideIcon>> = {
  tsundere: Cat, kuudere: Snowflake, sunshine: Sun, puppy: Dog, haughty: Crown, sly: Smile,
  girlCrush: Zap, teto: Flame, egen: Flower2, quirky: Orbit, schemer: KeyRound, devoted: Mail,
};
const modes = [
  ['beginner', Sprout],
  ['expert', SlidersHorizontal],
  ['adventurer', Compass],
] as const;

/** CSS alone shows the chosen mode and family, so that switching needs no JavaScript. */
export function PersonalityStep(props: StepProps): ReactElement {
  const { t } = useTranslation(['creation', 'personalities']);
  const { draft, errorOf } = props;
  const error = errorOf('personality') ?? errorOf('trpgData');
  const cards = (types: readonly PersonalityType[]): ReactElement[] =>
    types.map((type) => (
      <OptionCard
        key={type}
        name="personality"
        value={type}
        icon={icons[type]}
        title={t(`personalities:${type}.name`)}
        description={t(`personalities:${type}.summary`)}
        defaultChecked={type === draft.personality}
      />
    ));
  return (
    <div className="group grid grid-cols-1 gap-5">
      <Segmented
        name="mode"
        label={t('modeLabel')}
        hideLabel
        defaultValue={draft.mode}
        options={modes.map(([value, icon]) => ({ value, icon, label: t(`modes.${value}`) }))}
      />
      {error && <Notice tone="danger">{error}</Notice>}
      <div className="hidden grid-cols-1 gap-5 group-has-[[value=beginner]:checked]:grid">
        <Segmented
          name="family"
          label={t('familyLabel')}
          hideLabel
          className="sm:max-w-72"
          defaultValue={draft.family ?? (mbtiTypes.some((type) => type === draft.personality) ? 'mbti' : 'k')}
          options={[
            { value: 'k', label: t('kTypes') },
            { value: 'mbti', label: 'MBTI' },
          ]}
        />
        <fieldset className="min-w-0">
          <legend className="sr-only">{t('steps.personality.name')}</legend>
          <div className="grid gap-2.5 group-has-[[value=mbti]:checked]:hidden sm:grid-cols-2 xl:grid-cols-3">
            {cards(kPersonalities)}
          </div>
          <div className="hidden grid-cols-2 gap-2.5 group-has-[[value=mbti]:checked]:grid xl:grid-cols-4">
            {cards(mbtiTypes)}
          </div>
        </fieldset>
        <Select
          name="secondaryPersonality"
          label={t('secondary')}
          hint={t('secondaryHint')}
          defaultValue={draft.secondaryPersonality}
          error={errorOf('secondaryPersonality')}
        >
          <option value="">{t('none')}</option>
          {personalityTypes.map((type) => (
            <option
              key={type}
              value={type}
            >{`${t(`personalities:${type}.name`)} · ${t(`personalities:${type}.summary`)}`}</option>
          ))}
        </Select>
      </div>
      <Card className="hidden group-has-[[value=expert]:checked]:block">
        <Sliders initial={(name) => draft[name] ?? ''} />
      </Card>
      <div className="hidden group-has-[[value=adventurer]:checked]:block">
        <Notice tone="grey" icon={Dices} title={t('roll.title')}>
          {t('roll.note')}
        </Notice>
      </div>
      <div className="grid gap-5 sm:grid-cols-2">
        <Written {...props} name="additionalTraits" limits={creationLimits.list} />
        <Written {...props} name="quirks" limits={creationLimits.list} />
      </div>
    </div>
  );
}
