import { Bug } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { createStore, useStore } from '#app/ui/store.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';

const ErrorReportDialog = onDemand(() => import('./error-report-dialog.tsx'), ['errorReports']);
const isOpen = createStore(false);

/** Opens the dialog over the page that has the problem. Without JavaScript it leads to the same form as a page. */
export function ReportErrorItem(): ReactElement {
  const { t } = useTranslation('common');
  const target = useHydrated() ? { onClick: () => isOpen.update(() => true) } : { to: '/report-error' };
  return (
    <MenuItem icon={Bug} {...target}>
      {t('nav.reportError')}
    </MenuItem>
  );
}

/** Outside the menu, which closes when the dialog opens. */
export function ErrorReportHost(): ReactElement | null {
  return useStore(isOpen) ? (
    <Suspense>
      <ErrorReportDialog onClose={() => isOpen.update(() => false)} />
    </Suspense>
  ) : null;
}
