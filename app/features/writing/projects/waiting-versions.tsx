import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import type { SetupStep } from '#domain/writing/vocabulary.ts';
import { projectPath, type Project } from './project.ts';

const places = [
  { aid: 'relationships', step: 'characters' },
  { aid: 'world', step: 'world' },
] as const;

/** Tells of what the AI wrote that is still to be taken or left, except on the step that shows it. */
export function WaitingVersions({ project, here }: { project: Project; here?: SetupStep }): ReactElement[] {
  const { t } = useTranslation('aiProjects');
  return places
    .filter(({ aid, step }) => step !== here && project.aids[aid].proposed)
    .map(({ aid, step }) => (
      <Notice key={aid} tone="ai" className="mb-4">
        {t(`${aid}.waiting`)}{' '}
        <Link to={`${projectPath(project.id)}/${step}`} className="font-semibold underline">
          {t('aid.compare')}
        </Link>
      </Notice>
    ));
}
