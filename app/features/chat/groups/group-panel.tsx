import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Button } from '#app/ui/button.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { imageSource } from '#domain/base/images.ts';
import { groupModes } from '#domain/chat/vocabulary.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { MemoryGlance } from '../memory/glance.tsx';
import { PanelSection } from '../panel-section.tsx';
import { useRoomLink } from '../room.ts';
import { SourceNovel } from '../source-novel.tsx';
import { StoryStatus } from './story-status.tsx';

export type Group = Outputs['groups']['open'];

function MemberRow({
  member,
  story,
}: {
  member: Group['members'][number];
  story: Group['story'];
}): ReactElement {
  const { t } = useTranslation('groups');
  const link = useRoomLink();
  const { id, name, portrait, state } = member;
  const mood = story?.characterStates.find((candidate) => candidate.name === name);
  const action = t(state === 'away' ? 'members.callBack' : 'members.sendOut');
  return (
    <li className="flex items-center gap-3 py-1">
      <Avatar
        name={name}
        {...imageSource(portrait, 80)}
        size="sm"
        className={state === 'present' ? undefined : 'opacity-45'}
      />
      <div className="min-w-0 flex-1">
        <p className="truncate type-label">{name}</p>
        <p className="line-clamp-2 type-small text-text-3">
          {state === 'present' ? mood && `${mood.emoji} ${mood.state}` : t(`members.${state}`)}
        </p>
      </div>
      {state !== 'unavailable' && (
        <QuickForm
          intent="presence"
          action={link()}
          hidden={{ characterId: id, present: String(state === 'away') }}
        >
          <Button
            type="submit"
            variant="quiet"
            aria-label={`${name}: ${action}`}
            className="-mr-2 px-2! text-sm! font-medium!"
          >
            {action}
          </Button>
        </QuickForm>
      )}
    </li>
  );
}

export function GroupPanel({
  group: { members, mode, story, source, play },
}: {
  group: Group;
}): ReactElement {
  const { t } = useTranslation(['groups', 'memory']);
  const link = useRoomLink();
  const place = source?.place;
  return (
    <div className="grid grid-cols-1 gap-3">
      {place && (
        <SourceNovel to={episodePath(place.novelId, place.episodeId)}>
          {t('novel.place', { title: place.novelTitle, label: place.episodeLabel })}
        </SourceNovel>
      )}
      {play?.role && (
        <PanelSection title={t('novel.role')}>
          <p className="text-sm text-text-2">{play.role}</p>
        </PanelSection>
      )}
      <QuickForm intent="mode" action={link()} className="flex flex-wrap gap-2">
        {groupModes.map((option) => (
          <Chip key={option} type="submit" name="mode" value={option} selected={option === mode}>
            {t(`modes.${option}.name`)}
          </Chip>
        ))}
      </QuickForm>
      {mode === 'advanced' && (
        <PanelSection title={t('story.title')}>
          {story ? (
            <StoryStatus story={story} />
          ) : (
            <p className="type-small text-text-3">{t('story.empty')}</p>
          )}
        </PanelSection>
      )}
      <PanelSection title={t('members.title')}>
        <ul>
          {members.map((member) => (
            <MemberRow key={member.id} member={member} story={story} />
          ))}
        </ul>
        <p className="mt-2 type-small text-text-3">{t('members.hint')}</p>
      </PanelSection>
      <MemoryGlance title={t('memory:titleOfGroup')} />
    </div>
  );
}
