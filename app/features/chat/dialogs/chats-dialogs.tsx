import { Archive, ArchiveRestore, Ellipsis, Pin, PinOff, Plus, Star, Trash2, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Narrated } from '#app/features/characters/narrated.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { chatLimits } from '#domain/chat/limits.ts';
import { chatPath, ChatRow } from '../chat-row.tsx';
import { useRoom, useRoomLink } from '../room.ts';
import { DialogForm, RoomDialog } from './room-dialog.tsx';

export function ChatsDialog({ chats }: { chats: Outputs['chat']['list'] }): ReactElement {
  const { t } = useTranslation('chat');
  const { canTalk } = useRoom();
  const link = useRoomLink();
  return (
    <RoomDialog title={t('chats.title')} description={t('chats.description')}>
      {canTalk && (
        <ButtonLink to={link('new')} preventScrollReset variant="soft" className="mb-3 w-full">
          <Plus size={18} />
          {t('chats.new')}
        </ButtonLink>
      )}
      <ul className="grid grid-cols-1">
        {chats.items.map((chat) => {
          const name = chat.title || t('chats.unnamed');
          return (
            <li key={chat.id} className="flex items-center">
              <ChatRow chat={{ ...chat, name }} className="min-w-0 flex-1">
                {chat.isMain && <Badge tone="soft">{t('chats.main')}</Badge>}
                {chat.isArchived && <Badge>{t('chats.archived')}</Badge>}
              </ChatRow>
              <IconLink
                to={`${chatPath(chat)}/arrange`}
                icon={Ellipsis}
                label={`${t('arrange.title')}: ${name}`}
              />
            </li>
          );
        })}
      </ul>
      <NextPageLink cursor={chats.nextCursor} variant="quiet" className="w-full">
        {t('list.more')}
      </NextPageLink>
      {canTalk && (
        <div className="mt-2 grid border-t pt-2">
          <MenuItem to={link('import')} preventScrollReset icon={Upload}>
            {t('import.title')}
          </MenuItem>
        </div>
      )}
    </RoomDialog>
  );
}

interface OpeningsDialogProps {
  /** For a new chat, or for this one while nothing has been said in it. */
  intent: 'new' | 'opening';
  openings: Outputs['chat']['openings'];
}

export function OpeningsDialog({ intent, openings }: OpeningsDialogProps): ReactElement {
  const { t } = useTranslation('chat');
  return (
    <RoomDialog title={t(intent === 'new' ? 'chats.new' : 'openings.choose')}>
      <DialogForm intent={intent}>
        {({ field, values, pending }) => (
          <>
            <fieldset className="grid min-w-0 grid-cols-1 gap-3">
              <legend className="mb-2 type-label">{t('fields.opening')}</legend>
              {openings.map(({ opening, preview }) => (
                <OptionCard
                  key={opening}
                  name="opening"
                  value={String(opening)}
                  defaultChecked={opening === Number(values?.opening ?? 0)}
                  title={opening === 0 ? t('openings.first') : t('openings.numbered', { number: opening })}
                  description={
                    <span className="whitespace-pre-line text-text-2">
                      <Narrated text={preview} />
                    </span>
                  }
                />
              ))}
            </fieldset>
            {intent === 'new' && (
              <TextField {...field('title')} label={t('fields.title')} limit={chatLimits.title.max} />
            )}
            <Button type="submit" variant="red" size="lg" pending={pending}>
              {t('openings.begin')}
            </Button>
          </>
        )}
      </DialogForm>
    </RoomDialog>
  );
}

export function ArrangeDialog({ settings }: { settings: Outputs['chat']['settings'] }): ReactElement {
  const { t } = useTranslation('chat');
  const { name, isGroup } = useRoom();
  const link = useRoomLink();
  const { title, isPinned, isArchived, isMain } = settings;
  // The chat's own id, since a character's may come to stand for another chat while this is open.
  const id = settings.conversationId ?? '';
  const choices = [
    isPinned ? (['unpin', PinOff] as const) : (['pin', Pin] as const),
    isArchived ? (['unarchive', ArchiveRestore] as const) : (['archive', Archive] as const),
    ...(isGroup || isMain ? [] : [['makeMain', Star] as const]),
  ];
  return (
    <RoomDialog title={t('arrange.title')} description={name}>
      <DialogForm intent="rename" id={id}>
        {({ field, pending }) => (
          <>
            <TextField {...field('title', title)} label={t('fields.title')} limit={chatLimits.title.max} />
            <Button type="submit" variant="red" pending={pending}>
              {t('arrange.rename')}
            </Button>
          </>
        )}
      </DialogForm>
      <div className="mt-4 grid border-t pt-2">
        {choices.map(([intent, icon]) => (
          <DialogForm key={intent} intent={intent} id={id}>
            {() => (
              <MenuItem type="submit" icon={icon}>
                {t(`arrange.${intent}`)}
              </MenuItem>
            )}
          </DialogForm>
        ))}
        <MenuItem to={link('delete')} preventScrollReset icon={Trash2} className="text-danger">
          {t('delete.action')}
        </MenuItem>
      </div>
    </RoomDialog>
  );
}
