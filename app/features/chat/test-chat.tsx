import { ChevronLeft, MessageCircle, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { ChatRoom } from './chat-room.tsx';
import { ClosedChat } from './closed-chat.tsx';

interface TestChatProps {
  /** Null until it has begun. */
  chat: Outputs['chat']['open'] | null;
  requestId: string;
  /** The editor, for a narrow screen. Without it, the character is not saved yet. */
  backTo?: string;
}

/** One of the owner's ordinary chats, beside the editor of its character. */
export function TestChat({ chat, requestId, backTo }: TestChatProps): ReactElement {
  const { t } = useTranslation(['workshop', 'chat']);
  const header = (
    <div className="flex min-h-14 items-center border-b px-1.5 lg:pl-5">
      {backTo && <IconLink to={backTo} icon={ChevronLeft} label={t('test.back')} className="lg:hidden" />}
      <h2 className="flex-1 type-h3">{t('test.title')}</h2>
      {chat && (
        <Menu trigger={<RotateCcw size={20} />} label={t('chat:restart.action')} panelClassName="w-72">
          <p className="px-3 py-2 type-small text-text-3">{t('test.restart')}</p>
          <QuickForm intent="restartTest">
            <MenuItem type="submit" icon={RotateCcw}>
              {t('chat:restart.confirm')}
            </MenuItem>
          </QuickForm>
        </Menu>
      )}
    </div>
  );
  if (!chat?.chatId)
    return (
      <div className="min-w-0 flex-1 overflow-y-auto">
        {header}
        <EmptyState
          icon={MessageCircle}
          title={t('test.empty')}
          description={t(backTo ? 'test.price' : 'test.unsaved')}
        >
          {backTo && (
            <QuickForm intent="startTest">
              {({ pending }) => (
                <Button type="submit" variant="ink" pending={pending}>
                  {t('test.start')}
                </Button>
              )}
            </QuickForm>
          )}
        </EmptyState>
      </div>
    );
  const { chatId: id, character, access } = chat;
  const room = {
    ...chat,
    id,
    requestId,
    name: character.name,
    path: `/chat/${id}`,
    cast: [character],
    isGroup: false,
    canTalk: access === 'open',
    hasBegun: true,
    showsEmotion: true,
  };
  return <ChatRoom room={room} header={header} closed={<ClosedChat chat={chat} />} />;
}
