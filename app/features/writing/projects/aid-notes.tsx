import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import { projectLimits } from '#domain/writing/vocabulary.ts';
import type { Project } from './project.ts';

/** Why the last run failed, if it did, and what runs cost. */
export function AidNotes({ project, aid }: { project: Project; aid: keyof Project['aids'] }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { work, isUsedUp } = project.aids[aid];
  return (
    <>
      {work?.failure && (
        <Notice tone="danger" title={t(`${aid}.failed`)}>
          {work.failure.message} {t('aid.notCharged')}
        </Notice>
      )}
      <p className="type-small text-text-3">
        {t(isUsedUp ? 'errors.rerunsUsed' : 'aid.terms', { max: projectLimits.freeRerunsPerDay })}
      </p>
    </>
  );
}
