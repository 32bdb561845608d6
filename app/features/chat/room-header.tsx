import {
  BookHeart,
  ChevronLeft,
  Download,
  EllipsisVertical,
  MessageCircle,
  MoonStar,
  NotebookPen,
  RotateCcw,
  Search,
  SlidersHorizontal,
  Trash2,
  UserRoundPen,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { exportFormats } from '#domain/chat/vocabulary.ts';
import { useRoom, useRoomLink } from './room.ts';

interface RoomHeaderProps {
  face: ReactNode;
  subtitle: ReactNode;
  /** The first items of the menu. */
  menu?: ReactNode;
  children?: ReactNode;
}

export function RoomHeader({ face, subtitle, menu, children }: RoomHeaderProps): ReactElement {
  const { t } = useTranslation('chat');
  const { demoModel } = useSite();
  const { id, name, canTalk, hasBegun, isGroup, tarot } = useRoom();
  const link = useRoomLink();
  return (
    <div className="flex min-h-16 items-center px-1.5 md:border-b md:pr-3 md:pl-5">
      <IconLink to="/chat" icon={ChevronLeft} label={t('back')} className="-mr-1 md:hidden" />
      {face}
      <div className="ml-2 min-w-0 flex-1">
        <div className="flex items-center gap-1.5">
          <h1 className="truncate type-h3">{name}</h1>
          <Badge tone="ai">
            AI
            {demoModel && <span className="max-sm:sr-only">· {t('demoBadge')}</span>}
          </Badge>
        </div>
        <p className="truncate type-small text-text-3">{subtitle}</p>
      </div>
      {canTalk && (
        // A new draw would throw away the reading that is being written.
        <ButtonLink
          to={link(tarot?.attempt === 'running' ? `tarot/${tarot.id}` : 'tarot')}
          preventScrollReset
          variant="quiet"
          className="shrink-0 px-3!"
        >
          <MoonStar size={20} />
          <span className="max-sm:sr-only">{t('tarot')}</span>
        </ButtonLink>
      )}
      {children}
      <Menu trigger={<EllipsisVertical size={22} />} label={t('menu.label')} panelClassName="w-max">
        {menu}
        {canTalk && (
          <>
            <MenuItem to={link('style')} preventScrollReset icon={SlidersHorizontal}>
              {t('style.title')}
            </MenuItem>
            <MenuItem to={link('persona')} preventScrollReset icon={UserRoundPen}>
              {t('persona.title')}
            </MenuItem>
          </>
        )}
        {hasBegun && (
          <>
            <MenuItem to={link(isGroup ? 'arrange' : 'chats')} preventScrollReset icon={MessageCircle}>
              {t(isGroup ? 'arrange.title' : 'chats.title')}
            </MenuItem>
            <MenuItem to={link('memory')} preventScrollReset icon={BookHeart}>
              {t('menu.memory')}
            </MenuItem>
            <MenuItem to={link('search')} preventScrollReset icon={Search}>
              {t('search.title')}
            </MenuItem>
            <MenuItem to={`/author/from-chat?${isGroup ? 'group' : 'chat'}=${id}`} icon={NotebookPen}>
              {t('menu.toEpisode')}
            </MenuItem>
            <form action={`/chat/export/${id}`}>
              {exportFormats.map((format) => (
                <MenuItem key={format} type="submit" name="format" value={format} icon={Download}>
                  {t(`export.${format}`)}
                </MenuItem>
              ))}
            </form>
            <MenuItem to={link('restart')} preventScrollReset icon={RotateCcw}>
              {t('restart.action')}
            </MenuItem>
            <MenuItem to={link('delete')} preventScrollReset icon={Trash2}>
              {t('delete.action')}
            </MenuItem>
          </>
        )}
      </Menu>
    </div>
  );
}
