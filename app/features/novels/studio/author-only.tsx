import type { ReactElement } from 'react';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { hasRole } from '#domain/roles.ts';

export function useIsAuthor(): boolean {
  const viewer = useViewer();
  return viewer !== null && hasRole(viewer, 'author');
}

/** What a member who writes in private gets in place of a publishing dialog. */
export function AuthorOnlyDialog({ closeTo }: { closeTo: string }): ReactElement {
  const { t } = useTranslation('studio');
  return (
    <Dialog title={t('authorOnly.title')} closeTo={closeTo}>
      <div className="grid gap-5">
        <p className="text-text-2">{t('authorOnly.lead')}</p>
        <ButtonLink to="/subscription" variant="red" size="lg">
          {t('list.seePlans')}
        </ButtonLink>
      </div>
    </Dialog>
  );
}
