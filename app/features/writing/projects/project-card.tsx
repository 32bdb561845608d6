import { EllipsisVertical, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Cover } from '#app/features/novels/cover.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Link } from '#app/ui/link.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { Stepper } from '#app/ui/stepper.tsx';
import { projectSteps, type ProjectStep } from '#domain/writing/vocabulary.ts';
import { projectPath } from './project.ts';

type Listed = Outputs['aiProjects']['list']['items'][number];

export function Progress({ step }: { step: ProjectStep }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const names = projectSteps.map((name) => t(`steps.${name}`));
  return (
    <Stepper
      label={t('progress')}
      names={names}
      current={projectSteps.indexOf(step) + 1}
      isNamed
      className="mt-3"
    />
  );
}

function ProjectMenu({ project: { id, title } }: { project: Listed }): ReactElement {
  const { t } = useTranslation('aiProjects');
  return (
    <Menu
      label={t('menu', { title })}
      trigger={<EllipsisVertical size={20} />}
      className="-mt-2 -mr-3 self-start"
    >
      <MenuItem icon={Pencil} to={`${projectPath(id)}/plan`}>
        {t('edit')}
      </MenuItem>
      <MenuItem icon={Trash2} to={`${projectPath(id)}?delete`}>
        {t('delete.action')}
      </MenuItem>
    </Menu>
  );
}

/** The cover and the facts, around a heading. */
export function ProjectSummary({
  project,
  children,
}: {
  project: Listed;
  children: ReactNode;
}): ReactElement {
  const { t } = useTranslation(['aiProjects', 'novels']);
  const facts = [
    ...project.genres.map((genre) => t(`novels:genres.${genre}`)),
    t('written', { count: project.writtenCount }),
  ];
  return (
    <>
      <div className="flex items-center gap-4 sm:gap-5">
        <Cover novel={project} size="md" />
        <div className="min-w-0 flex-1 space-y-1.5">
          {children}
          <p className="line-clamp-2 text-sm text-text-2">{project.description}</p>
          <p className="type-small text-text-3">{facts.join(' · ')}</p>
        </div>
        <ProjectMenu project={project} />
      </div>
      <Progress step={project.step} />
    </>
  );
}

export function ProjectCard({ project }: { project: Listed }): ReactElement {
  return (
    <Card as="li" className="relative transition-shadow hover:shadow-2">
      <ProjectSummary project={project}>
        <h2 className="type-h3">
          <Link to={projectPath(project.id)} className="after:absolute after:inset-0">
            {project.title}
          </Link>
        </h2>
      </ProjectSummary>
    </Card>
  );
}
