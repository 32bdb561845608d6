import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { isPolish, type Enhancement } from './enhancer.ts';
import type { Writing } from './incoming-text.tsx';

export interface RecordData {
  writings: Outputs['aiEpisodes']['list'];
  enhancements: Enhancement[];
  /** The draft as it is now. */
  finalText: string;
}

function Part({
  label,
  text,
  open,
}: {
  label: string;
  text: string | null;
  open?: boolean;
}): ReactElement | null {
  if (!text) return null;
  return (
    <details open={open}>
      <summary className="cursor-pointer py-3 type-label text-text-2">{label}</summary>
      <p className="rounded-control bg-fill p-4 text-sm/relaxed whitespace-pre-wrap">{text}</p>
    </details>
  );
}

function Entry({ entry }: { entry: Writing | Enhancement }): ReactElement {
  const { t } = useTranslation(['aiEpisodes', 'styles']);
  const format = useFormat();
  const isEpisode = 'order' in entry;
  const kind = isEpisode
    ? entry.order.chat
      ? 'chat'
      : 'episode'
    : isPolish(entry)
      ? 'enhancement'
      : entry.task;
  const asked = isEpisode ? [entry.order.beat, entry.order.direction] : [entry.instruction, entry.passage];
  return (
    <li className="py-4">
      <h3 className="flex flex-wrap items-center gap-2 type-label">
        {t(`record.kinds.${kind}`)}
        {(isEpisode || isPolish(entry)) && (
          <Badge tone="ai">{t(`styles:${(isEpisode ? entry.order : entry).style}.name`)}</Badge>
        )}
        {entry.status === 'running' && <Badge>{t('record.running')}</Badge>}
        <span className="type-small font-normal text-text-3">{format.dateTime(entry.createdAt)}</span>
      </h3>
      {entry.failure && <p className="mt-1 type-small text-danger">{entry.failure.message}</p>}
      <Part open label={t('record.input')} text={asked.filter(Boolean).join('\n\n')} />
      <Part open={!isEpisode} label={t('record.output')} text={entry.text} />
      {isEpisode && <Part label={t('record.prompt')} text={entry.prompt} />}
    </li>
  );
}

/** What was asked for, what the AI wrote, and what the author has made of it. */
export function RecordDialog({ writings, enhancements, finalText }: RecordData): ReactElement {
  const { t } = useTranslation(['aiEpisodes', 'editor']);
  const entries = [...writings, ...enhancements].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return (
    <Dialog title={t('editor:ai.ai-record')} size="lg" closeTo="..">
      {entries.length === 0 ? (
        <EmptyState icon={ScrollText} title={t('record.empty')} />
      ) : (
        <>
          <Part label={t('record.final')} text={finalText} />
          <ul className="divide-y border-t">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
