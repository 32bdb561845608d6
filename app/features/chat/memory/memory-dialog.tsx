import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { memoryLimits } from '#domain/chat/limits.ts';
import { DialogForm, RoomDialog } from '../dialogs/room-dialog.tsx';
import { useRoom, useRoomLink } from '../room.ts';
import { MemoryItem } from './memory-item.tsx';
import { Bead } from './thread.tsx';

export function MemoryDialog({
  conversationId,
  memories,
}: {
  conversationId: string;
  memories: Outputs['memory']['list'];
}): ReactElement {
  const { t } = useTranslation('memory');
  const { name, isGroup } = useRoom();
  const link = useRoomLink();
  const { items, nextCursor } = memories;
  return (
    <RoomDialog title={isGroup ? t('titleOfGroup') : t('titleOf', { name })} description={t('description')}>
      <div className="grid grid-cols-1 gap-5">
        <DialogForm intent="addMemory" id={conversationId} className="grid gap-2">
          {({ field }) => (
            <div className="flex items-start gap-2">
              <TextField
                {...field('text')}
                label={t('addLabel')}
                hideLabel
                placeholder={t('addLabel')}
                limit={memoryLimits.fact.max}
                className="min-w-0 flex-1"
              />
              <IconButton type="submit" variant="ink" icon={Plus} label={t('add')} className="mt-0.5" />
            </div>
          )}
        </DialogForm>
        {(['ownSummary', 'summary'] as const).map(
          (name) =>
            memories[name] && (
              <section key={name} className="rounded-card bg-fill px-4 pt-4 pb-1">
                <h3 className="mb-1 type-label">{t(name)}</h3>
                <MemoryItem memory={memories[name]} />
              </section>
            ),
        )}
        {items.length === 0 && <p className="py-4 text-center text-text-3">{t('empty')}</p>}
        <ul className="empty:hidden">
          {items.map((memory) => (
            <Bead key={memory.id} filled={memory.pinned}>
              <MemoryItem memory={memory} />
            </Bead>
          ))}
        </ul>
        {nextCursor && (
          <ButtonLink to={link('memory', { cursor: nextCursor })} variant="quiet">
            {t('older')}
          </ButtonLink>
        )}
      </div>
    </RoomDialog>
  );
}
