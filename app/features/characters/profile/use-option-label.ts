import { useTranslation } from '#app/lib/texts.ts';
import type { Attitude, Gender, Relationship } from '#domain/characters/vocabulary.ts';

/** Returns a function that names a value of one of the sheet's choices. */
export function useOptionLabel(): (label: 'gender' | 'relationship' | 'attitude', option: string) => string {
  const { t } = useTranslation(['characters', 'profile']);
  return (label, option) => {
    if (label === 'gender') return t(`gender.${option as Gender}`);
    return label === 'relationship'
      ? t(`relationship.${option as Relationship}`)
      : t(`profile:attitude.${option as Attitude}`);
  };
}
