import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { chatLimits } from '#domain/chat/limits.ts';
import { useRoom, useRoomLink } from '../room.ts';
import { DialogForm, RoomDialog } from './room-dialog.tsx';

interface Personas {
  persona: Outputs['chat']['settings']['persona'];
  saved: Outputs['chat']['personas'];
}

function SavedPersonas({ saved }: Pick<Personas, 'saved'>): ReactElement {
  const { t } = useTranslation('chat');
  return (
    <section className="mt-5 grid grid-cols-1 gap-1 border-t pt-4">
      <h3 className="type-label">{t('persona.saved')}</h3>
      {saved.length === 0 && <p className="type-small text-text-3">{t('persona.noneSaved')}</p>}
      {saved.map(({ id, name, about }) => (
        <div key={id} className="flex items-start">
          <DialogForm intent="usePersona" id={id} className="grid min-w-0 flex-1 grid-cols-1 gap-1">
            {() => (
              <button
                type="submit"
                className="min-h-touch truncate rounded-card px-3 text-left hover:bg-fill"
              >
                <b>{name}</b> <span className="text-text-2">{about}</span>
              </button>
            )}
          </DialogForm>
          <DialogForm intent="removePersona" id={id}>
            {() => <IconButton type="submit" icon={Trash2} label={t('persona.remove', { name })} />}
          </DialogForm>
        </div>
      ))}
    </section>
  );
}

export function PersonaDialog({ persona, saved }: Personas): ReactElement {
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
            <Checkbox name="keep" label={t('persona.keep')} />
            <Button type="submit" variant="red" size="lg" pending={pending}>
              {t('persona.save')}
            </Button>
          </>
        )}
      </DialogForm>
      <SavedPersonas saved={saved} />
    </RoomDialog>
  );
}

export function EraseDialog({ intent }: { intent: 'restart' | 'delete' }): ReactElement {
  const { t } = useTranslation(['chat', 'common']);
  const link = useRoomLink();
  const { title: name, chatId } = useRoom();
  return (
    <RoomDialog title={t(`${intent}.title`, { name })} description={t(`${intent}.description`)}>
      <DialogForm intent={intent} id={chatId ?? ''} className="grid gap-2">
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
