import { useLoaderData, useOutletContext } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { ForgetDialog } from '../memory/forget-dialog.tsx';
import { MemoryDialog } from '../memory/memory-dialog.tsx';
import { RecalledDialog } from '../memory/recalled-dialog.tsx';
import { MeterChart } from '../meters/chart.tsx';
import { presentPortrait, useRoom } from '../room.ts';
import { ArrangeDialog, ChatsDialog, OpeningsDialog } from './chats-dialogs.tsx';
import type { DialogData } from './dialogs.server.ts';
import { ImportDialog } from './import-dialog.tsx';
import { MessageDialog } from './message-dialog.tsx';
import { RoomDialog } from './room-dialog.tsx';
import { SearchDialog } from './search-dialog.tsx';
import { EraseDialog, PersonaDialog } from './settings-dialogs.tsx';
import { StyleDialog } from './style-dialog.tsx';
import { TierDialog } from './tier-dialog.tsx';

/** The dialogs that one-to-one and group chats share, each at `<room>/<name>`. */
export function ChatDialog(): ReactElement {
  const { t } = useTranslation(['chat', 'meters']);
  const data = useLoaderData<DialogData>();
  const panel = useOutletContext<ReactNode>();
  const room = useRoom();
  const { name } = room;
  switch (data.name) {
    case 'panel':
      return (
        <RoomDialog key="panel" title={t('panel')}>
          {panel}
        </RoomDialog>
      );
    case 'portrait':
      return (
        <RoomDialog key="portrait" title={name} size="lg">
          <Portrait
            alt={name}
            eager
            {...imageSource(presentPortrait(room), 1024)}
            className="mx-auto w-[min(100%,62dvh)]"
          />
        </RoomDialog>
      );
    case 'meters':
      return (
        <RoomDialog key="meters" title={t('meters:title', { name })} size="lg">
          <MeterChart history={data.history} />
        </RoomDialog>
      );
    case 'restart':
    case 'delete':
      return <EraseDialog key={data.name} intent={data.name} />;
    case 'import':
      return <ImportDialog latest={data.latest} />;
    case 'chats':
      return <ChatsDialog chats={data.chats} />;
    case 'new':
    case 'opening':
      return <OpeningsDialog key={data.name} intent={data.name} openings={data.openings} />;
    case 'arrange':
      return <ArrangeDialog settings={data.settings} />;
    case 'message':
      return <MessageDialog />;
    case 'persona':
      return <PersonaDialog {...data} />;
    case 'style':
      return <StyleDialog {...data} />;
    case 'tier':
      return <TierDialog choice={data.choice} />;
    case 'search':
      return <SearchDialog {...data} />;
    case 'memory':
      return <MemoryDialog {...data} />;
    case 'forget':
      return <ForgetDialog forgetting={data.forgetting} />;
    case 'recalled':
      return <RecalledDialog recalled={data.recalled} />;
  }
}
