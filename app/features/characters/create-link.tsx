import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#app/ui/button-link.tsx';

export function CreateLink(): ReactElement {
  const { t } = useTranslation('characters');
  return (
    <ButtonLink to="/character/create?new=true" variant="red" size="lg" icon={Plus}>
      {t('createAction')}
    </ButtonLink>
  );
}
