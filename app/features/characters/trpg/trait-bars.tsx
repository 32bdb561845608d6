import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { behaviorTraits, dialogueTraits } from '#domain/characters/vocabulary.ts';

const traits = [...behaviorTraits, ...dialogueTraits];
export type Trait = (typeof traits)[number];

/** Returns a function that says which way a trait leans. */
export function useLeaning(): (trait: Trait, value: number) => string {
  const { t } = useTranslation('profile');
  return (trait, value) =>
    value === 0 ? t('neutral') : `${t(`trait.${trait}.${value < 0 ? 'low' : 'high'}`)} ${Math.abs(value)}`;
}

export function TraitBars({ values }: { values: Record<Trait, number> }): ReactElement {
  const { t } = useTranslation('profile');
  const leaning = useLeaning();
  return (
    <dl className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
      {traits.map((trait) => (
        <div
          key={trait}
          className="relative flex justify-between gap-2 border-b-4 border-fill-strong pb-2 text-sm"
        >
          <dt className="text-text-3">{t(`trait.${trait}.name`)}</dt>
          <dd className="font-semibold">
            {leaning(trait, values[trait])}
            <span
              style={{ left: `${((values[trait] + 3) / 6) * 100}%` }}
              className="absolute -bottom-2 size-3 -translate-x-1/2 rounded-pill bg-inverse"
            />
          </dd>
        </div>
      ))}
    </dl>
  );
}
