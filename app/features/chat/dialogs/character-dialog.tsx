import { useNavigate, useSearchParams } from '@remix-run/react';
import { ImagePlus, Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { SectionEditor } from '#app/features/characters/profile/section-editor.tsx';
import {
  IntroductionView,
  isHidden,
  PeopleView,
  SectionView,
} from '#app/features/characters/profile/section-view.tsx';
import type { Profile } from '#app/features/characters/profile/types.ts';
import { AbilityChart } from '#app/features/characters/trpg/ability-chart.tsx';
import { TraitBars } from '#app/features/characters/trpg/trait-bars.tsx';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { sectionNames } from '#domain/characters/sections.ts';
import { useNoteChange } from '../change-notice.tsx';
import { useRoomLink } from '../room.ts';
import { RoomDialog } from './room-dialog.tsx';

const inPlace = { replace: true, preventScrollReset: true };

function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className="border-t pt-2 pb-5">
      <div className="flex min-h-touch items-center justify-between">
        <h3 className="type-h3">{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}

function PersonalityTypes({ character }: { character: Profile }): ReactElement {
  const { t } = useTranslation(['chat', 'personalities']);
  const { primary, secondary } = character.sheet.personality;
  return (
    <div className="mb-3.5">
      <FactList
        facts={[
          [t('details.primary'), t(`personalities:${primary}.name`)],
          [t('details.secondary'), secondary ? t(`personalities:${secondary}.name`) : ''],
        ]}
      />
    </div>
  );
}

/** The character's sheet. Its owner, or an admin, edits one section at a time. */
export function CharacterDialog({ character }: { character: Profile }): ReactElement {
  const { t } = useTranslation(['chat', 'profile', 'portraits', 'common']);
  const format = useFormat();
  const link = useRoomLink();
  const navigate = useNavigate();
  const noteChange = useNoteChange();
  const { id, name, portrait, tagline, ownerName, createdAt, canEdit } = character;
  const { trpgData } = character.sheet.personality;
  const [search] = useSearchParams();
  const editing = canEdit ? search.get('edit') : null;

  function onSaved(changed: { field: string }[]): void {
    noteChange(changed.map(({ field }) => field));
    navigate(link(), inPlace);
  }

  return (
    <RoomDialog title={name} description={tagline} size="lg">
      <div className="mb-5 flex items-end gap-4">
        <Portrait alt="" name={name} {...imageSource(portrait, 160)} className="w-32 shrink-0" />
        <div className="flex flex-wrap gap-2">
          {canEdit && (
            <ButtonLink
              to={link('character', { dialog: 'image' })}
              {...inPlace}
              variant="ai"
              icon={ImagePlus}
            >
              {t('portraits:edit.title')}
            </ButtonLink>
          )}
          <ButtonLink to={`/characters/${id}`}>{t('details.page')}</ButtonLink>
        </div>
      </div>
      {character.introduction && (
        <div className="mb-5">
          <IntroductionView character={character} />
        </div>
      )}
      {!!character.story?.people.length && (
        <Section title={t('profile:sections.people')}>
          <PeopleView character={character} />
        </Section>
      )}
      {sectionNames
        .filter((section) => canEdit || (section !== 'name' && !isHidden(character, section)))
        .map((section) => {
          const title = t(`profile:sections.${section}`);
          const label = t('profile:edit.open', { section: title });
          return (
            <Section
              key={section}
              title={title}
              action={
                canEdit &&
                !editing && (
                  <IconLink
                    to={link('character', { edit: section })}
                    {...inPlace}
                    icon={Pencil}
                    label={label}
                  />
                )
              }
            >
              {section === 'personality' && <PersonalityTypes character={character} />}
              {editing === section ? (
                <SectionEditor
                  character={character}
                  section={section}
                  closeTo={link('character')}
                  onSaved={onSaved}
                />
              ) : (
                <SectionView character={character} section={section} />
              )}
            </Section>
          );
        })}
      {trpgData && (
        <Section title={t('profile:sheet.trpg')}>
          <div className="grid gap-6">
            <AbilityChart stats={trpgData.stats} />
            <TraitBars values={{ ...trpgData.behaviorTraits, ...trpgData.dialogueStyle }} />
          </div>
        </Section>
      )}
      <Section title={t('details.creation')}>
        <FactList
          facts={[
            [t('details.creator'), ownerName ?? t('common:brand.name')],
            [t('details.createdAt'), format.date(createdAt)],
          ]}
        />
      </Section>
    </RoomDialog>
  );
}
