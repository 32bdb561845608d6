import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';

export type Memory = Outputs['memory']['list']['items'][number];

/** One knot on the red thread. Put it in a list. */
export function Bead({ filled, children }: { filled?: boolean; children: ReactNode }): ReactElement {
  return (
    <li className="relative pb-3.5 pl-6 not-last:before:absolute not-last:before:top-3 not-last:before:left-[5px] not-last:before:h-full not-last:before:border-l-2 not-last:before:border-thread">
      <span
        className={clsx(
          'absolute top-1.5 left-0 size-3 rounded-pill border-2 border-thread',
          filled ? 'bg-thread' : 'bg-surface',
        )}
      />
      {children}
    </li>
  );
}

export function MemoryText({ memory, inMind }: { memory: Memory; inMind?: boolean }): ReactElement {
  const { t } = useTranslation('memory');
  const format = useFormat();
  const notes = [
    inMind ? t('inMind') : format.relative(memory.createdAt),
    memory.pinned && t('pinned'),
    memory.byUser && t('byUser'),
  ];
  return (
    <>
      <p className="whitespace-pre-line">{memory.text}</p>
      {memory.withheld.length > 0 && (
        <p className="type-small text-text-2">{t('withheld', { sentences: memory.withheld.join(' ') })}</p>
      )}
      <p className={clsx('type-small', inMind ? 'text-accent-text' : 'text-text-3')}>
        {notes.filter(Boolean).join(' · ')}
      </p>
    </>
  );
}
