import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { PanelSection } from '../panel-section.tsx';
import { useRoom, useRoomLink } from '../room.ts';
import { Bead, MemoryText } from './thread.tsx';

/** The newest facts, for the panel beside a chat. */
export function MemoryGlance({ title }: { title: string }): ReactElement {
  const { t } = useTranslation('memory');
  const { memories, messages, hasBegun } = useRoom();
  const link = useRoomLink();
  const highlight = messages.at(-1)?.highlight;
  return (
    <PanelSection
      title={
        <>
          {title} <span className="font-medium text-text-3">{memories.count}</span>
        </>
      }
      more={hasBegun ? { to: link('memory'), label: t('seeAll') } : undefined}
    >
      {memories.count === 0 && <p className="type-small text-text-3">{t('empty')}</p>}
      <ul className="mt-1">
        {memories.latest.map((memory) => (
          <Bead key={memory.id} filled={memory.pinned || memory.text === highlight}>
            <MemoryText memory={memory} inMind={memory.text === highlight} />
          </Bead>
        ))}
      </ul>
    </PanelSection>
  );
}
