import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '#app/lib/api.ts';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Card as="section" title={title}>
      <div className="grid gap-3.5">{children}</div>
    </Card>
  );
}

export function SheetSections({
  character: { sheet, locale: lang },
}: {
  character: Outputs['characters']['get'];
}): ReactElement {
  const { t } = useTranslation('characters', { keyPrefix: 'sheet' });
  const { personality, speech, background, appearance, preferences, relationships } = sheet;
  const { details } = appearance;
  const { favorites } = preferences;
  return (
    <div className="mt-4 grid gap-4 md:grid-cols-2 lg:grid-cols-3">
      <Section title={t('personality')}>
        <ul lang={lang} className="flex flex-wrap gap-1.5">
          {personality.traits.map((trait, index) => (
            <li key={index} className="rounded-pill bg-fill px-3 py-1 text-sm text-text-2">
              {trait}
            </li>
          ))}
        </ul>
        <p lang={lang}>{personality.description}</p>
        <FactList lang={lang} facts={[[t('quirks'), personality.quirks]]} />
      </Section>
      <Section title={t('speech')}>
        <p lang={lang}>{speech.style}</p>
        <ul lang={lang} className="grid justify-items-start gap-1.5">
          {speech.examples.map((example, index) => (
            <li key={index} className="rounded-card bg-bubble-them px-4 py-2">
              {example}
            </li>
          ))}
        </ul>
        <FactList
          lang={lang}
          facts={[
            [t('voiceTone'), speech.voiceTone],
            [t('catchphrases'), speech.catchphrases],
          ]}
        />
      </Section>
      <Section title={t('appearance')}>
        <p lang={lang}>{appearance.description}</p>
        <FactList
          lang={lang}
          facts={[
            [t('style'), appearance.style],
            ...(
              ['hairColor', 'eyeColor', 'skinTone', 'height', 'bodyType', 'distinguishingFeatures'] as const
            ).map((key) => [t(key), details[key]] as const),
          ]}
        />
      </Section>
      <Section title={t('background')}>
        <p lang={lang} className="font-serif leading-loose whitespace-pre-line">
          {background.story}
        </p>
        <FactList
          lang={lang}
          facts={(['occupation', 'education', 'family', 'trauma', 'goals', 'fears'] as const).map((key) => [
            t(key),
            background[key],
          ])}
        />
      </Section>
      <Section title={t('preferences')}>
        <FactList
          lang={lang}
          facts={[
            ...(['likes', 'dislikes', 'hobbies'] as const).map((key) => [t(key), preferences[key]] as const),
            ...(['food', 'color', 'music', 'season'] as const).map(
              (key) => [t(key), favorites[key]] as const,
            ),
          ]}
        />
      </Section>
      <Section title={t('relationships')}>
        <p lang={lang}>{relationships.withUser}</p>
        <FactList lang={lang} facts={[[t('history'), relationships.history]]} />
      </Section>
    </div>
  );
}
