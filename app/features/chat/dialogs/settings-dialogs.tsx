import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { chatLimits } from '#domain/chat/limits.ts';
import { useRoom, useRoomLink } from '../room.ts';
import { DialogForm, RoomDialog } from './room-dialog.tsx';

export function PersonaDialog({
  persona,
}: {
  persona: Outputs['chat']['settings']['persona'];
}): ReactElement {
  const { t } = useTranslation('chat');
  const viewer = useViewer();
  return (
    <RoomDialog title={t('persona.title')} description={t('persona.description')}>
      <DialogForm intent="persona" stored={{ name: persona.name, about: persona.about }} keepsDraft>
        {({ field, pending }) => (
          <>
            <TextField
              {...field('name')}
              label={t('fields.name')}
              placeholder={viewer?.displayName}
              limit={chatLimits.personaName.max}
            />
            <TextArea
              {...field('about')}
              label={t('fields.about')}
              placeholder={t('persona.example')}
              limit={chatLimits.personaAbout.max}
            />
            <Button type="submit" variant="red" size="lg" pending={pending}>
              {t('persona.save')}
            </Button>
          </>
        )}
      </DialogForm>
    </RoomDialog>
  );
}

export function EraseDialog({ intent }: { intent: 'restart' | 'delete' }): ReactElement {
  const { t } = useTranslation(['chat', 'common']);
  const link = useRoomLink();
  const { name } = useRoom();
  return (
    <RoomDialog title={t(`${intent}.title`, { name })} description={t(`${intent}.description`)}>
      <DialogForm intent={intent} className="grid gap-2">
        {({ pending }) => (
          <>
            <Button type="submit" variant="red" size="lg" pending={pending}>
              {t(`${intent}.confirm`)}
            </Button>
            <ButtonLink to={link()} replace variant="quiet">
              {t('common:ui.cancel')}
            </ButtonLink>
          </>
        )}
      </DialogForm>
    </RoomDialog>
  );
}
