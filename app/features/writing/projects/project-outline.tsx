import { Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Diagram } from '#app/features/characters/cast/diagram.tsx';
import { TieList } from '#app/features/characters/cast/ties.tsx';
import type { CastView } from '#app/features/characters/cast/types.ts';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { worldSections, type SetupStep } from '#domain/writing/vocabulary.ts';
import { useProject } from './project.ts';

function Part({ step, children }: { step: SetupStep; children: ReactNode }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const part = t(`setup.${step}.name`);
  const edit = (
    <IconLink to={step} icon={Pencil} label={t('page.editOf', { part })} className="-my-2 -mr-2" />
  );
  return (
    <Card as="section" title={part} action={edit}>
      {children}
    </Card>
  );
}

export function CastOutline({ cast: { members, relationships } }: { cast: CastView }): ReactElement {
  const { t } = useTranslation(['aiProjects', 'cast']);
  const { id } = useProject().project;
  if (members.length === 0)
    return (
      <Part step="characters">
        <p className="text-text-3">{t('world.blank')}</p>
      </Part>
    );
  return (
    <Part step="characters">
      <Diagram members={members} ties={relationships} />
      <p className="sr-only">{members.map(({ name }) => name).join(', ')}</p>
      <TieList members={members} ties={relationships} />
      <ButtonLink to={`${novelPath(id)}/cast`} className="mt-2 w-full">
        {t('cast:persona.create')}
      </ButtonLink>
    </Part>
  );
}

export function PlanOutline(): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { targetAge, length, goal, world } = useProject().project;
  const written = worldSections.filter((section) => world[section]);
  return (
    <>
      <Part step="plan">
        <FactList
          facts={[
            [t('fields.targetAge'), t(`targetAges.${targetAge}`)],
            [t('fields.length'), t(`lengths.${length}`)],
            [t('fields.goal'), goal],
          ]}
        />
      </Part>
      <Part step="world">
        {written.length === 0 && <p className="text-text-3">{t('world.blank')}</p>}
        {written.map((section) => (
          <div key={section} className="mt-3">
            <h3 className="type-label">{t(`fields.${section}`)}</h3>
            <p className="whitespace-pre-line text-text-2">{world[section]}</p>
          </div>
        ))}
      </Part>
    </>
  );
}
