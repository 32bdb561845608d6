import { useEffect, useRef, useState, type RefObject } from 'react';
import { v4 as newId } from 'uuid';
import { Autosave } from '#app/lib/drafts/autosave.ts';
import { DeviceDraft } from '#app/lib/drafts/device.ts';
import { sameFields, type FormContent } from '#app/lib/drafts/form-fields.ts';
import { adoptTabDraft } from '#app/lib/drafts/tab-drafts.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { textLength } from '#domain/text.ts';
import { useRoom } from './room.ts';

interface MessageDraft {
  /** Call it after the user has typed. */
  changed: () => void;
  /** Empties the box, and returns the message's id. The text is kept until it is known to have arrived. */
  take: () => string;
  /** A refused message returns to the box, ahead of anything typed since. */
  giveBack: () => void;
  arrived: () => void;
}

function createDraft(
  name: string,
  ref: RefObject<HTMLTextAreaElement>,
  showLength: (length: number) => void,
): MessageDraft & { start: () => () => void; awaited: () => string | undefined } {
  // Kept after unmounting, for the last save.
  let box: HTMLTextAreaElement | null = null;
  let sent: { id: string; text: string; isInBox: boolean } | undefined;
  const typed = (): string => box?.value ?? '';

  function show(text: string): void {
    if (box && box.value !== text) box.value = text;
    showLength(textLength(text.normalize('NFC').trim()));
  }

  function putBack(): void {
    if (!sent || sent.isInBox) return;
    sent.isInBox = true;
    show(typed() ? `${sent.text}\n${typed()}` : sent.text);
  }

  const autosave = new Autosave<FormContent>(new DeviceDraft(name), {
    read: () => ({
      fields: {
        message: typed(),
        ...(sent && { requestId: sent.id, [sent.isInBox ? 'returned' : 'sent']: sent.text }),
      },
    }),
    write({ fields: { message = '', requestId: id, sent: inFlight, returned } }) {
      sent = id ? { id, text: inFlight ?? returned ?? '', isInBox: inFlight === undefined } : undefined;
      show(message);
      putBack();
    },
    isBlank: ({ fields }) => !fields.message && !fields.sent,
    isSame: (a, b) => sameFields(a.fields, b.fields),
  });

  function keep(): void {
    autosave.changed();
    void autosave.save();
  }

  return {
    awaited: () => sent?.id,
    start() {
      box = ref.current;
      adoptTabDraft(`chat-draft:${name.replace(':chat:', ':')}`, (message) => ({ message }), autosave.device);
      show(typed());
      if (typed()) autosave.changed();
      return autosave.start();
    },
    changed() {
      show(typed());
      autosave.changed();
    },
    take() {
      // When its answer was lost, the message may have arrived. The same id makes sending it again safe.
      sent = {
        id: sent?.isInBox && sent.text === typed() ? sent.id : newId(),
        text: typed(),
        isInBox: false,
      };
      show('');
      keep();
      return sent.id;
    },
    giveBack() {
      putBack();
      keep();
    },
    arrived() {
      if (!sent) return;
      if (sent.isInBox && `${typed()}\n`.startsWith(`${sent.text}\n`))
        show(typed().slice(sent.text.length + 1));
      sent = undefined;
      keep();
    },
  };
}

/** What is being typed or sent in this chat. The box is uncontrolled, so that React never rewrites a syllable being composed. */
export function useMessageDraft(): {
  ref: RefObject<HTMLTextAreaElement>;
  length: number;
  draft: MessageDraft;
} {
  const { draftId, messages } = useRoom();
  const name = `${useViewer()?.id ?? ''}:chat:${draftId}`;
  const ref = useRef<HTMLTextAreaElement>(null);
  const [length, setLength] = useState(0);
  const [draft] = useState(() => createDraft(name, ref, setLength));

  useEffect(() => draft.start(), [draft]);
  useEffect(() => {
    if (messages.some((message) => message.id === draft.awaited())) draft.arrived();
  }, [draft, messages]);
  return { ref, length, draft };
}
