import { Outlet } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { useForm } from '#app/ui/use-form.ts';
import { Composer } from './composer.tsx';
import { MessageList } from './message-list.tsx';
import { StatusBanners } from './meters/banners.tsx';
import { RoomContext, type Room } from './room.ts';
import { useKeyboardInset } from './use-keyboard-inset.ts';

interface ChatRoomProps {
  room: Room;
  header: ReactNode;
  /** Beside the chat on wide screens. */
  panel?: ReactNode;
  /** Under the header elsewhere, where it opens the panel as a sheet. */
  strip?: ReactNode;
  opening?: ReactNode;
  /** Stands in for the composer when the user cannot talk. */
  closed: ReactNode;
}

export function ChatRoom({ room, header, panel, strip, opening, closed }: ChatRoomProps): ReactElement {
  const { t } = useTranslation('chat');
  const send = useForm({ intent: 'send', inPlace: true });
  const paddingBottom = useKeyboardInset() || undefined;
  const sent = send.failure && send.fetcher.state === 'loading' ? undefined : send.sending;
  const sending = sent && { id: sent.get('requestId') as string, text: sent.get('message') as string };
  return (
    <RoomContext.Provider value={room}>
      <div className="flex min-w-0 flex-1 flex-col" style={{ paddingBottom }}>
        {header}
        <div className="px-4 pb-1 md:pt-2 xl:hidden">{strip}</div>
        <MessageList sending={sending} opening={opening} />
        <StatusBanners />
        {room.canTalk ? <Composer key={room.draftId} form={send} /> : closed}
      </div>
      {panel && (
        <aside
          aria-label={t('panel')}
          className="relative w-90 shrink-0 overflow-y-auto border-l bg-surface p-6 max-xl:hidden"
        >
          {panel}
        </aside>
      )}
      <Outlet context={panel} />
    </RoomContext.Provider>
  );
}
