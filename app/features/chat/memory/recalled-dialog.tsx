import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { IconButton } from '#app/ui/icon-button.tsx';
import { DialogForm, RoomDialog } from '../dialogs/room-dialog.tsx';
import { Bead, MemoryText } from './thread.tsx';

export function RecalledDialog({
  recalled: { memories, messages, lore },
}: {
  recalled: Outputs['memory']['recalled'];
}): ReactElement {
  const { t } = useTranslation('memory');
  const format = useFormat();
  return (
    <RoomDialog title={t('recalled.title')} description={t('recalled.description')}>
      {memories.length + messages.length + lore.length === 0 && (
        <p className="text-text-3">{t('recalled.empty')}</p>
      )}
      <ul>
        {memories.map((memory) => (
          <Bead key={memory.id} filled>
            <MemoryText memory={memory} />
          </Bead>
        ))}
        {messages.map(({ id, speaker, text, at }) => (
          <Bead key={id}>
            <div className="flex items-start gap-1">
              <div className="min-w-0 flex-1">
                <p className="line-clamp-4">{text}</p>
                <p className="type-small text-text-3">
                  {speaker} · {format.date(at)}
                </p>
              </div>
              <DialogForm intent="forget" id={id}>
                {() => <IconButton type="submit" icon={EyeOff} label={t('forget')} />}
              </DialogForm>
            </div>
          </Bead>
        ))}
      </ul>
      {lore.length > 0 && (
        <p className="type-small text-text-2">{t('recalled.lore', { keys: lore.join(', ') })}</p>
      )}
    </RoomDialog>
  );
}
