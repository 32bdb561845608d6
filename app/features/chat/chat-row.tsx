import { NavLink } from '@remix-run/react';
import { clsx } from 'clsx';
import { Pin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Faces } from './faces.tsx';

type Chat = Outputs['chat']['list']['items'][number];

export function chatPath({ id, characterId, isMain }: Chat): string {
  return `/chat/${characterId ? (isMain ? characterId : id) : `group/${id}`}`;
}

interface ChatRowProps {
  chat: Chat;
  className?: string;
  /** Badges, after the name. */
  children?: ReactNode;
}

export function ChatRow({ chat, className, children }: ChatRowProps): ReactElement {
  const { t } = useTranslation('chat');
  const format = useFormat();
  return (
    <NavLink
      to={chatPath(chat)}
      className={clsx(
        'flex items-center gap-3 rounded-card p-3 hover:bg-fill aria-[current=page]:bg-fill',
        className,
      )}
    >
      <Faces faces={chat.faces} />
      <span className="min-w-0 flex-1">
        <span className="flex items-baseline gap-2">
          <span className="truncate type-label">{chat.name}</span>
          {chat.isPinned && (
            <span role="img" aria-label={t('chats.pinned')} className="shrink-0 self-center text-text-3">
              <Pin size={14} />
            </span>
          )}
          {children}
          {chat.episodeLabel !== null && (
            <span className="max-w-24 shrink-0 truncate text-xs text-text-2">
              {t('list.episode', { label: chat.episodeLabel })}
            </span>
          )}
          <span className="ml-auto shrink-0 text-xs text-text-3">{format.relative(chat.lastMessageAt)}</span>
        </span>
        <span
          className={clsx('mt-0.5 block truncate text-sm', chat.typing ? 'text-accent-text' : 'text-text-3')}
        >
          {chat.typing ? t('list.typing') : chat.preview}
        </span>
      </span>
    </NavLink>
  );
}
