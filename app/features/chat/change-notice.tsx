import { useFetcher } from '@remix-run/react';
import { createContext, useContext, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { replyInProgress, type Room } from './room.ts';

type NoteChange = (fields: string[]) => void;

const NoteChangeContext = createContext<NoteChange>(() => undefined);

/** Returns a function that tells the chat which of its character's fields were edited. */
export function useNoteChange(): NoteChange {
  return useContext(NoteChangeContext);
}

/** Nothing can be added to a chat while a reply is written, so edits wait here, which outlives their dialog. */
export function ChangeNotices({ room, children }: { room: Room; children: ReactNode }): ReactElement {
  const { submit } = useFetcher();
  const [waiting, setWaiting] = useState<string[]>([]);
  const { path, canTalk } = room;
  const isWriting = replyInProgress(room) !== undefined;

  useEffect(() => {
    if (waiting.length === 0 || isWriting) return;
    setWaiting([]);
    if (canTalk)
      submit(
        { intent: 'noteChange', fields: waiting.join(' '), live: '1' },
        { method: 'post', action: path },
      );
  }, [waiting, isWriting, canTalk, path, submit]);

  const note: NoteChange = (fields) => setWaiting((earlier) => [...new Set([...earlier, ...fields])]);
  return <NoteChangeContext.Provider value={note}>{children}</NoteChangeContext.Provider>;
}
