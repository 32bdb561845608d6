import { Crown, Pencil, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { imageSource } from '#domain/base/images.ts';
import { PortraitLink } from './portrait-link.tsx';
import { RoomHeader } from './room-header.tsx';
import { presentPortrait, useRoom, useRoomLink } from './room.ts';

export function ChatHeader({
  chat: { character, editor, sourceNovel, title, status },
}: {
  chat: Outputs['chat']['open'];
}): ReactElement {
  const { t } = useTranslation(['chat', 'characters', 'personalities']);
  const link = useRoomLink();
  const { name, profile } = character;
  const portrait = presentPortrait(useRoom());
  return (
    <RoomHeader
      face={
        <PortraitLink portrait={portrait} className="grid size-touch place-items-center rounded-pill">
          <Avatar name={name} {...imageSource(portrait, 80)} size="sm" />
        </PortraitLink>
      }
      subtitle={[
        title,
        status ? t('characters:fields.story') : profile && t('characters:age', { age: profile.age }),
        profile && !status && t(`personalities:${profile.personality}.name`),
        sourceNovel?.title,
      ]
        .filter(Boolean)
        .join(' · ')}
      menu={
        profile && (
          <MenuItem preventScrollReset to={link('character')} icon={UserRound}>
            {t('profile')}
          </MenuItem>
        )
      }
    >
      {editor && (
        <IconLink
          to={link('character')}
          preventScrollReset
          icon={editor === 'admin' ? Crown : Pencil}
          label={t(`editAs.${editor}`)}
        />
      )}
    </RoomHeader>
  );
}
