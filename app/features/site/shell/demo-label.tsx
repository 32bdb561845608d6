import type { ReactElement } from 'react';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';

export function DemoLabel(): ReactElement | null {
  const { t } = useTranslation('common');
  const site = useOptionalRootData()?.site;
  if (!site?.demoModel && !site?.demoImages) return null;
  const scope = site.demoModel ? (site.demoImages ? 'both' : 'model') : 'images';
  return (
    <aside
      aria-label={t('demo.label')}
      className="bg-ai-soft px-3 py-1.5 text-center type-badge font-medium text-ai"
    >
      {t(`demo.${scope}`)}
    </aside>
  );
}
