import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { FactList } from '#app/ui/fact-list.tsx';
import { expandMacros } from '#domain/characters/cards/macros.ts';
import { textAt } from '#domain/characters/paths.ts';
import {
  fieldsFor,
  sections,
  splitItems,
  type Section,
  type SheetField,
} from '#domain/characters/sections.ts';
import type { Attitude, Gender, Relationship } from '#domain/characters/vocabulary.ts';
import { Narrated } from '../narrated.tsx';
import type { Profile } from './types.ts';

/** Returns a function that names a value of one of the sheet's choices. */
export function useOptionLabel(): (label: 'gender' | 'relationship' | 'attitude', option: string) => string {
  const { t } = useTranslation(['characters', 'profile']);
  return (label, option) => {
    if (label === 'gender') return t(`gender.${option as Gender}`);
    return label === 'relationship'
      ? t(`relationship.${option as Relationship}`)
      : t(`profile:attitude.${option as Attitude}`);
  };
}

/** Whether its creator keeps this section from other members. */
export function isHidden({ hiddenSections }: Pick<Profile, 'hiddenSections'>, section: Section): boolean {
  return hiddenSections.some((name) => name === section);
}

/** What the creator has to say to readers. */
export function IntroductionView({
  character: { name, introduction, tags, locale },
}: {
  character: Profile;
}): ReactElement {
  const { t } = useTranslation(['profile', 'characters']);
  const user = useViewer()?.displayName ?? t('you');
  return (
    <div className="grid grid-cols-1 gap-3.5">
      {introduction && (
        <p lang={locale} className="leading-relaxed whitespace-pre-line">
          {expandMacros(introduction, { char: name, user })}
        </p>
      )}
      {tags.length > 0 && (
        <p className="text-text-3">{tags.map((tag) => `#${t(`characters:tags.${tag}`)}`).join(' ')}</p>
      )}
    </div>
  );
}

export function PeopleView({ character: { name, story, locale } }: { character: Profile }): ReactElement {
  const { t } = useTranslation(['profile', 'characters']);
  const user = useViewer()?.displayName ?? t('you');
  return (
    <ul className="grid grid-cols-1 gap-3.5">
      {story?.people.map((person) => (
        <li key={person.name}>
          <b lang={locale}>{person.name}</b>{' '}
          <span className="type-small text-text-3">{t('characters:age', { age: person.age })}</span>
          <p lang={locale} className="whitespace-pre-line">
            {expandMacros(person.description, { char: name, user })}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** A field that is more than a short fact. */
function Feature({ field, text }: { field: SheetField; text: string }): ReactElement {
  if (field.label === 'greeting') {
    return (
      <p className="rounded-card bg-bubble-them px-4 py-3 whitespace-pre-line">
        <Narrated text={text} />
      </p>
    );
  }
  if (field.kind === 'text')
    return (
      <p className={clsx('whitespace-pre-line', field.label === 'story' && 'font-serif leading-loose')}>
        {text}
      </p>
    );
  const isSpoken = field.kind === 'lines';
  return (
    <ul className={clsx('flex items-start gap-1.5', isSpoken ? 'flex-col' : 'flex-wrap')}>
      {splitItems(text, 'lines').map((item, index) => (
        <li
          key={index}
          className={clsx(
            'max-w-full',
            isSpoken
              ? 'rounded-card bg-bubble-them px-4 py-2'
              : 'rounded-card bg-fill px-3 py-1 text-sm text-text-2',
          )}
        >
          {item}
        </li>
      ))}
    </ul>
  );
}

const isFeature = ({ kind, label }: SheetField): boolean =>
  kind === 'text' || kind === 'lines' || label === 'traits';

interface SectionViewProps {
  character: Pick<Profile, 'name' | 'age' | 'gender' | 'sheet' | 'plainTexts' | 'locale'> & {
    isStory?: boolean;
  };
  section: Section;
  /** The page has it in the banner. */
  withTagline?: boolean;
}

export function SectionView({
  character: { name, age, gender, sheet, plainTexts, locale, isStory },
  section,
  withTagline,
}: SectionViewProps): ReactElement {
  const { t } = useTranslation(['profile', 'characters']);
  const optionLabel = useOptionLabel();
  const user = useViewer()?.displayName ?? t('you');

  function textOf(field: SheetField): string {
    const separator = isFeature(field) ? '\n' : ' · ';
    const written = textAt({ name, age, gender, ...sheet }, field.path, separator);
    const text = [plainTexts[field.path] ?? written].flat().join(separator);
    if (field.kind === 'age') return t('characters:age', { age });
    return field.kind === 'choice'
      ? optionLabel(field.label, text)
      : expandMacros(text, { char: name, user });
  }

  const fields = fieldsFor({ isStory }, sections[section]).filter(
    (field) => (withTagline || field.label !== 'tagline') && textOf(field),
  );
  const facts = fields
    .filter((field) => !isFeature(field))
    .map((field) => [t(`sheet.${field.label}`), textOf(field)] as const);
  if (fields.length === 0) return <p className="text-text-3">{t('emptySection')}</p>;
  return (
    <div className="grid grid-cols-1 gap-3.5">
      {fields.filter(isFeature).map((field) => (
        <div key={field.path} lang={locale}>
          <Feature field={field} text={textOf(field)} />
        </div>
      ))}
      {facts.length > 0 && <FactList lang={locale} facts={facts} />}
    </div>
  );
}
