import { useSearchParams } from '@remix-run/react';
import { EyeOff, Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { sectionNames } from '#domain/characters/sections.ts';
import { AbilityChart } from '../trpg/ability-chart.tsx';
import { TraitBars } from '../trpg/trait-bars.tsx';
import { useAddress } from '../use-address.ts';
import { SectionEditor } from './section-editor.tsx';
import { IntroductionView, isHidden, PeopleView, SectionView } from './section-view.tsx';
import type { Profile } from './types.ts';

interface SheetCardsProps {
  character: Profile;
  /** The character, or its translation. */
  shown: Profile;
  /** A card between the introduction and the sheet. */
  first: ReactNode;
  /** Further cards, before the wide TRPG one. */
  children: ReactNode;
}

/** The address names the one section that is being edited. */
export function SheetCards({ character, shown, first, children }: SheetCardsProps): ReactElement {
  const { t } = useTranslation(['profile', 'characters']);
  const address = useAddress();
  const editing = useSearchParams()[0].get('edit');
  const { trpgData } = character.sheet.personality;
  const pencil = (title: string, changes: Record<string, string>): ReactElement | false =>
    character.canEdit && (
      <IconLink
        to={address(changes)}
        replace
        preventScrollReset
        icon={Pencil}
        label={t('edit.open', { section: title })}
        className="-my-2 -mr-2.5"
      />
    );
  return (
    <>
      {(shown.introduction || shown.tags.length > 0) && (
        <Card
          as="section"
          aria-label={t('characters:fields.introduction')}
          title={shown.introduction && t('characters:fields.introduction')}
          className="col-span-full min-w-0"
        >
          <IntroductionView character={shown} />
        </Card>
      )}
      {first}
      {!!character.story?.people.length && (
        <Card as="section" aria-label={t('sections.people')} title={t('sections.people')} className="min-w-0">
          <PeopleView character={character} />
        </Card>
      )}
      {sectionNames
        .filter((section) => section !== 'name' && (character.canEdit || !isHidden(character, section)))
        .map((section) => {
          const title = t(`sections.${section}`);
          const isOpen = character.canEdit && editing === section;
          return (
            <Card
              key={section}
              as="section"
              aria-label={title}
              title={title}
              action={!isOpen && pencil(title, { edit: section })}
              className="min-w-0"
            >
              {isHidden(character, section) && (
                <Badge icon={EyeOff} className="mb-3">
                  {t('hiddenSection')}
                </Badge>
              )}
              {isOpen ? (
                <SectionEditor character={character} section={section} closeTo={address({ edit: null })} />
              ) : (
                <SectionView character={shown} section={section} />
              )}
            </Card>
          );
        })}
      {children}
      {trpgData && (
        <Card
          as="section"
          aria-label={t('sheet.trpg')}
          title={t('sheet.trpg')}
          action={pencil(t('sheet.trpg'), { dialog: 'trpg' })}
          className="col-span-full"
        >
          <div className="grid items-center gap-8 md:grid-cols-2">
            <AbilityChart stats={trpgData.stats} />
            <TraitBars values={{ ...trpgData.behaviorTraits, ...trpgData.dialogueStyle }} />
          </div>
        </Card>
      )}
    </>
  );
}
