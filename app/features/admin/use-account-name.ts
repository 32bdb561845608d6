import { useTranslation } from 'react-i18next';
import { isErasedName } from '#domain/accounts/erased.ts';

/** Shows a username or an email, or says that its account has been deleted. */
export function useAccountName(): (usernameOrEmail: string) => string {
  const { t } = useTranslation('common');
  return (name) => (isErasedName(name) ? t('deletedMember') : name.includes('@') ? name : `@${name}`);
}
