import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { splitItems } from '#domain/characters/sections.ts';
import { voiceOf } from '#domain/characters/voice.ts';
import { AbilityChart } from '../trpg/ability-chart.tsx';
import { choicesOf } from './choices.ts';
import type { Draft } from './steps.ts';

export function Preview({ draft }: { draft: Draft }): ReactElement {
  const { t } = useTranslation(['creation', 'characters', 'personalities']);
  const { personality, secondary, sliders, gender, relationship, style = 'casual' } = choicesOf(draft);
  const voice = voiceOf(personality, sliders);
  const type = [personality, secondary]
    .flatMap((name) => (name ? [t(`personalities:${name}.name`)] : []))
    .join(' + ');
  const facts = [
    draft.name && type,
    draft.age && t('characters:age', { age: draft.age }),
    t(`characters:gender.${gender}`),
    draft.occupation,
    t(`characters:relationship.${relationship}`),
  ];
  const [ownLine] = splitItems(draft.speechExamples ?? '', 'lines');
  return (
    <aside
      aria-label={t('preview.title')}
      className="overflow-hidden rounded-card bg-surface shadow-1 lg:sticky lg:top-24"
    >
      {sliders ? (
        <div className="px-2 pt-5">
          <AbilityChart stats={sliders.stats} />
        </div>
      ) : (
        <Portrait
          src={`/character/sketch?voice=${voice}&gender=${gender}&style=${style}`}
          alt=""
          name={voice}
          className="aspect-8/7! rounded-none"
        >
          <Badge tone="white" className="absolute top-3 left-3">
            {t('preview.badge')}
          </Badge>
        </Portrait>
      )}
      <div className="grid grid-cols-1 gap-2 p-5">
        <h2 className="truncate type-h2">{draft.name || type}</h2>
        <p className="text-sm text-text-2">{facts.filter(Boolean).join(' · ')}</p>
        <p className="mt-1 justify-self-end rounded-card bg-bubble-me px-4 py-2 text-on-bubble-me">
          {t('preview.question')}
        </p>
        <p className="max-w-full justify-self-start rounded-card bg-bubble-them px-4 py-2">
          {ownLine ?? t(`preview.voices.${voice}`)}
        </p>
        <p className="mt-1 type-small text-text-3">{t('preview.note')}</p>
      </div>
    </aside>
  );
}
