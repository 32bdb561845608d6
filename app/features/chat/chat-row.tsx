import { NavLink } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { imageSource } from '#domain/images.ts';

export function ChatRow({
  chat,
  className,
}: {
  chat: Outputs['chat']['list']['items'][number];
  className?: string;
}): ReactElement {
  const format = useFormat();
  return (
    <NavLink
      to={`/chat/${chat.characterId}`}
      className={clsx(
        'flex items-center gap-3 rounded-card p-3 hover:bg-fill aria-[current=page]:bg-fill',
        className,
      )}
    >
      <Avatar name={chat.name} {...imageSource(chat.portrait, 80)} />
      <span className="min-w-0 flex-1">
        <span className="flex items-baseline justify-between gap-2">
          <span className="truncate type-label">{chat.name}</span>
          <span className="shrink-0 text-xs text-text-3">{format.relative(chat.lastMessageAt)}</span>
        </span>
        <span className="mt-0.5 block truncate text-sm text-text-3">{chat.preview}</span>
      </span>
    </NavLink>
  );
}
