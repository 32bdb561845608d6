import { useTranslation } from '#app/lib/texts.ts';
import { isErasedName } from '#domain/accounts/statuses.ts';

/** Shows a username or an email, or says that its account has been deleted. */
export function useAccountName(): (usernameOrEmail: string) => string {
  const { t } = useTranslation('common');
  return (name) => (isErasedName(name) ? t('deletedMember') : name.includes('@') ? name : `@${name}`);
}
