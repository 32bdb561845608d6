import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import type { FieldOf } from '#app/ui/use-form.ts';
import { projectLimits, worldSections, type World, type WorldSection } from '#domain/writing/vocabulary.ts';

/** The sections and the request that the form holds now. */
export function typedWorldOf(form: FormData): Partial<World & { request: string }> {
  const names: string[] = [...worldSections, 'request'];
  return Object.fromEntries([...form].filter(([name]) => names.includes(name)));
}

/** The name of a section's radio buttons in the comparison. */
export function choiceOf(section: WorldSection): string {
  return `${section}Version`;
}

export function WorldFields({ field }: { field: FieldOf }): ReactElement {
  const { t } = useTranslation('aiProjects');
  return (
    <Card className="grid grid-cols-1 gap-5 md:grid-cols-2">
      {worldSections.map((section) => (
        <TextArea
          key={section}
          {...field(section)}
          label={t(`fields.${section}`)}
          hint={t(`hints.${section}`)}
          limit={projectLimits.worldSection}
        />
      ))}
    </Card>
  );
}

export function WorldComparison({ world, proposed }: { world: World; proposed: World }): ReactElement {
  const { t } = useTranslation('aiProjects');
  return (
    <Card as="section" title={t('world.choose')}>
      {worldSections.map((section) => (
        <fieldset key={section} className="mb-5 grid min-w-0 grid-cols-1 gap-3 sm:grid-cols-2">
          <legend className="mb-2 type-label">{t(`fields.${section}`)}</legend>
          {(['current', 'ai'] as const).map((version) => {
            const text = (version === 'ai' ? proposed : world)[section];
            return (
              <label
                key={version}
                className="block cursor-pointer rounded-card border-2 p-4 transition-colors has-checked:border-text has-focus-visible:focus-ring"
              >
                <span className="mb-2 flex items-center gap-2">
                  <input
                    type="radio"
                    name={choiceOf(section)}
                    value={version}
                    defaultChecked={version === 'ai'}
                    className="size-6 accent-inverse outline-none"
                  />
                  <Badge tone={version === 'ai' ? 'ai' : 'grey'}>{t(`aid.${version}`)}</Badge>
                </span>
                <span className={text ? 'whitespace-pre-line' : 'text-text-3'}>
                  {text || t('world.blank')}
                </span>
              </label>
            );
          })}
        </fieldset>
      ))}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" name="intent" value="choose" variant="ink">
          {t('world.apply')}
        </Button>
        <Button type="submit" name="intent" value="keepCurrent">
          {t('aid.keepCurrent')}
        </Button>
      </div>
    </Card>
  );
}
