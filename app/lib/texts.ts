import type { i18n } from 'i18next';
import { useTranslation as useAnyTranslation } from 'react-i18next';
import type { KeyIn, Namespace, TextKey } from '#app/locales/resources.ts';

/** Takes the keys of the first namespace as they are, and the others' with their names. */
export type Translate<First extends Namespace, Others extends Namespace = never> = (
  key: KeyIn<First> | TextKey<First | Others>,
  params?: Record<string, unknown>,
) => string;

/** react-i18next's hook with plain types. Its own check the same keys, at a cost of gigabytes. */
export const useTranslation = useAnyTranslation as unknown as <
  First extends Namespace = 'common',
  Others extends Namespace = never,
>(
  namespaces?: First | readonly [First, ...Others[]],
) => { t: Translate<First, Others>; i18n: i18n };
