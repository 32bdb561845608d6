import { useNavigation } from '@remix-run/react';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Stepper } from '#app/ui/stepper.tsx';
import { setupSteps, type SetupStep } from '#domain/writing/vocabulary.ts';
import { projectPath, projectsPath, type Project } from './project.ts';
import { WaitingVersions } from './waiting-versions.tsx';

/** The id of a step's form. The stepper submits it, so that going to another step saves this one. */
export const setupForm = 'setup';

interface StepProps {
  step: SetupStep;
  /** Missing until the first step has made it. */
  project?: Project;
}

export function SetupFrame({ step, project, children }: StepProps & { children: ReactNode }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const current = setupSteps.indexOf(step) + 1;
  return (
    <Page canvas>
      <ButtonLink
        to={project ? projectPath(project.id) : projectsPath}
        variant="quiet"
        icon={ChevronLeft}
        className="-mt-3 -ml-4 max-w-full sm:-mt-5"
      >
        <span className="truncate">{project?.title ?? t('title')}</span>
      </ButtonLink>
      <Stepper
        label={t('progress')}
        names={setupSteps.map((name) => t(`setup.${name}.name`))}
        current={current}
        buttonOf={(other) =>
          project && other !== current
            ? { form: setupForm, name: 'goto', value: setupSteps[other - 1] }
            : undefined
        }
        isNamed
        className="mb-6 max-w-md"
      />
      <PageHeader title={t(`setup.${step}.heading`)} description={t(`setup.${step}.lead`)} />
      {project && <WaitingVersions project={project} here={step} />}
      {children}
    </Page>
  );
}

/** Goes on to the next step, or back to the project once it has been set up. */
export function NextButton({ step, project }: StepProps): ReactElement {
  const { t } = useTranslation('aiProjects');
  const isEditing = project?.setupStep === null;
  const next = isEditing ? undefined : setupSteps[setupSteps.indexOf(step) + 1];
  const pending = useNavigation().formData?.has('goto');
  return (
    <Button
      type="submit"
      name="goto"
      value={next ?? 'project'}
      variant="red"
      size="lg"
      pending={pending}
      className="max-sm:grow"
    >
      {isEditing ? t('save') : t(`setup.${step}.next`)}
    </Button>
  );
}
