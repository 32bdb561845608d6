import type { ReactElement } from 'react';
import { Diagram } from '#app/features/characters/cast/diagram.tsx';
import { PaidForm } from '#app/features/characters/cast/paid-form.tsx';
import { Relationships } from '#app/features/characters/cast/relationships.tsx';
import { TieList } from '#app/features/characters/cast/ties.tsx';
import type { CastView } from '#app/features/characters/cast/types.ts';
import { Working } from '#app/features/characters/portraits/working.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Notice } from '#app/ui/notice.tsx';
import type { Relationship } from '#domain/novels/cast.ts';
import { AidNotes } from './aid-notes.tsx';
import { useProject } from './project.ts';

function Comparison({ cast, proposed }: { cast: CastView; proposed: Relationship[] }): ReactElement {
  const { t } = useTranslation('aiProjects');
  return (
    <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
      {(['current', 'ai'] as const).map((version) => {
        const isAi = version === 'ai';
        const shown = { members: cast.members, ties: isAi ? proposed : cast.relationships };
        return (
          <div key={version} className="flex flex-col gap-2">
            <h3>
              <Badge tone={isAi ? 'ai' : 'grey'}>{t(`aid.${version}`)}</Badge>
            </h3>
            <Diagram {...shown} />
            <TieList {...shown} />
            <ActionForm
              intent="choose"
              hidden={{ version }}
              variant={isAi ? 'ink' : 'grey'}
              submit={t(isAi ? 'aid.takeAi' : 'aid.keepCurrent')}
              className="mt-auto *:w-full"
            />
          </div>
        );
      })}
    </div>
  );
}

/** The cast's relationships, with the AI's help. */
export function ProjectRelationships({ cast }: { cast: CastView }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { project } = useProject();
  const { quote, work, proposed, leftOut, isUsedUp } = project.aids.relationships;
  if (work?.status === 'running')
    return <Relationships cast={cast} instead={<Working message={t('relationships.running')} />} />;
  return (
    <Relationships cast={cast} instead={proposed && <Comparison cast={cast} proposed={proposed} />}>
      <div className="mt-4 grid justify-items-start gap-2 border-t pt-4">
        {leftOut > 0 && <Notice tone="warning">{t('relationships.leftOut', { total: leftOut })}</Notice>}
        {!isUsedUp && (
          <PaidForm
            identity={{ intent: 'generate' }}
            quote={quote}
            label={t(proposed ? 'aid.again' : 'relationships.action')}
            confirm={t('relationships.confirm')}
          />
        )}
        <AidNotes project={project} aid="relationships" />
      </div>
    </Relationships>
  );
}
