import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import type { StoryStatus as Story } from '#domain/chat/story.ts';
import { Bar } from '../meters/meter.tsx';

const gauges = { progress: 'text-thread', tension: 'text-meter-tension' };

export function StoryStatus({ story }: { story: Story }): ReactElement {
  const { t } = useTranslation('groups');
  return (
    <div className="grid grid-cols-1 gap-3.5">
      <div>
        <p className="type-small text-text-3">{story.storyTheme}</p>
        <p className="font-serif text-lg font-bold">{story.currentStage}</p>
        <p className="text-sm text-text-2">{story.stageDescription}</p>
      </div>
      <div className="grid grid-cols-2 gap-6">
        {(['progress', 'tension'] as const).map((name) => (
          <div key={name}>
            <p className="mb-1.5 flex justify-between text-sm text-text-2">
              {t(`story.${name}`)} <b className="text-text">{story[name]}</b>
            </p>
            <Bar label={t(`story.${name}`)} value={story[name]} className={gauges[name]} />
          </div>
        ))}
      </div>
      {(['keyPlots', 'nextExpectedEvents'] as const).map(
        (name) =>
          story[name].length > 0 && (
            <div key={name}>
              <h3 className="type-small font-semibold text-text-3">{t(`story.${name}`)}</h3>
              <ul className="list-disc pl-4 text-sm/relaxed">
                {story[name].map((text, index) => (
                  <li key={index}>{text}</li>
                ))}
              </ul>
            </div>
          ),
      )}
    </div>
  );
}
