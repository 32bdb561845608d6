import { useParams } from '@remix-run/react';
import { BookHeart, EyeOff, GitBranch, Rewind, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { chatLimits } from '#domain/chat/limits.ts';
import { speakerOf, useRoom, useRoomLink } from '../room.ts';
import { DialogForm, RoomDialog } from './room-dialog.tsx';

export function MessageDialog(): ReactElement {
  const { t } = useTranslation(['chat', 'memory']);
  const format = useFormat();
  const room = useRoom();
  const link = useRoomLink();
  const { id } = useParams();
  const message = room.messages.find((candidate) => candidate.id === id);
  if (!message)
    return (
      <RoomDialog title={t('message.options')}>
        <Notice tone="grey">{t('errors.messageNotFound')}</Notice>
      </RoomDialog>
    );

  return (
    <RoomDialog
      title={t('message.options')}
      description={`${speakerOf(room, message)?.name ?? t('you')} · ${format.dateTime(message.createdAt)}`}
    >
      <DialogForm intent="edit" id={id} stored={{ text: message.text }} keepsDraft>
        {({ field, pending }) => (
          <>
            <TextArea
              {...field('text')}
              label={t('fields.text')}
              hideLabel
              rows={5}
              limit={chatLimits[message.sender === 'user' ? 'message' : 'reply'].max}
              hint={t('message.editHint')}
            />
            <Button type="submit" variant="red" pending={pending}>
              {t('message.save')}
            </Button>
          </>
        )}
      </DialogForm>
      <div className="mt-4 grid border-t pt-2">
        {message.hasRecall && (
          <MenuItem to={link(`recalled/${message.id}`)} icon={BookHeart}>
            {t('memory:recalled.show')}
          </MenuItem>
        )}
        {message.status === 'done' && (
          <DialogForm intent="branch" id={id}>
            {() => (
              <MenuItem type="submit" icon={GitBranch}>
                {t('branch.action')}
              </MenuItem>
            )}
          </DialogForm>
        )}
        {(room.hasNewer || message !== room.messages.at(-1)) && (
          <DialogForm intent="rewind" id={id}>
            {() => (
              <MenuItem type="submit" icon={Rewind}>
                {t('rewind.action')}
              </MenuItem>
            )}
          </DialogForm>
        )}
        {!message.forgotten && (
          <DialogForm intent="forget" id={id}>
            {() => (
              <MenuItem type="submit" icon={EyeOff}>
                {t('memory:forget')}
              </MenuItem>
            )}
          </DialogForm>
        )}
        <DialogForm intent="remove" id={id}>
          {() => (
            <MenuItem type="submit" icon={Trash2} className="text-danger">
              {t('message.remove')}
            </MenuItem>
          )}
        </DialogForm>
      </div>
    </RoomDialog>
  );
}
