import { clsx } from 'clsx';
import { ArrowUp } from 'lucide-react';
import { useEffect, useRef, type FormEvent, type KeyboardEvent, type ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Form } from '#app/ui/form.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import type { FormHandle } from '#app/ui/use-form.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { keepFocus, NarrationButton, ReplyingTo, StopButton, TurnPrice } from './composer-controls.tsx';
import { HelpNotice } from './notices.tsx';
import { PricePrompt } from './price-prompt.tsx';
import { replyInProgress, useRoom } from './room.ts';
import { useSuggestions, withSuggestion } from './suggestions.tsx';
import { useMessageDraft } from './use-message-draft.ts';

// Safari ends the composition first, and marks the Enter that ended it with this code.
const imeKeyCode = 229;

export function Composer({ form }: { form: FormHandle }): ReactElement {
  const { fetcher, pending, values, onEnd } = form;
  const { t } = useTranslation('chat');
  const format = useFormat();
  const room = useRoom();
  const { requestId } = room;
  const writing = replyInProgress(room);
  const { ref, length, draft } = useMessageDraft();
  const composing = useRef(false);
  const suggestions = useSuggestions((suggestion) => {
    const box = ref.current;
    if (!box) return;
    box.value = withSuggestion(box.value, suggestion);
    box.focus();
    draft.changed();
  });
  const busy = pending || writing !== undefined;
  const failure = fetcher.state === 'submitting' ? undefined : form.failure;
  const { max } = chatLimits.message;

  useEffect(() => {
    if (form.failure && fetcher.data) draft.giveBack();
  }, [form.failure, fetcher.data, draft]);
  onEnd.current = () => {
    if (!form.failure) draft.arrived();
    return false;
  };

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const box = ref.current;
    if (!box || busy) return;
    if (composing.current) {
      // Commits the last syllable now. Otherwise the keyboard would type it again into the emptied box.
      box.blur();
      box.focus();
    }
    if (box.value.trim() === '') return;
    const data = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    data.set('requestId', draft.take());
    suggestions.close();
    fetcher.submit(data, { method: 'post', preventScrollReset: true });
  }

  function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (
      event.key !== 'Enter' ||
      event.shiftKey ||
      event.nativeEvent.isComposing ||
      event.keyCode === imeKeyCode
    )
      return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  return (
    <Form
      form={form}
      autoComplete="off"
      onSubmit={send}
      className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-2 px-3 pt-1 pb-2 sm:px-4"
    >
      <input type="hidden" name="requestId" value={requestId} />
      <input type="hidden" name="shownChat" value={room.chatId ?? ''} />
      {failure?.helpLine && <HelpNotice line={failure.helpLine} />}
      {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
      {suggestions.list}
      <ReplyingTo box={ref} />
      <div className="flex items-end gap-0.5 rounded-sheet bg-fill p-1 has-[textarea:focus-visible]:focus-ring">
        <NarrationButton box={ref} onChange={draft.changed} />
        <textarea
          ref={ref}
          name="message"
          rows={1}
          enterKeyHint="send"
          aria-label={t('fields.message')}
          placeholder={
            room.isGroup ? t('composer.placeholderGroup') : t('composer.placeholder', { name: room.name })
          }
          defaultValue={fetcher.data === undefined ? (values?.message ?? suggestions.typed) : undefined}
          onInput={draft.changed}
          onKeyDown={sendOnEnter}
          onCompositionStart={() => (composing.current = true)}
          onCompositionEnd={() => (composing.current = false)}
          className="field-sizing-content max-h-40 min-w-0 flex-1 resize-none py-2.5 type-chat leading-6 outline-none"
        />
        {!writing && suggestions.button}
        {writing ? (
          <StopButton replyId={writing.id} />
        ) : (
          <IconButton
            type="submit"
            variant="red"
            icon={ArrowUp}
            label={t('composer.send')}
            onMouseDown={keepFocus}
          />
        )}
      </div>
      <p className="flex justify-between gap-3 px-3 type-small text-text-3">
        <span className={clsx(length === 0 && 'max-sm:hidden', length > max && 'font-semibold text-danger')}>
          {length > 0 ? `${format.number(length)} / ${format.number(max)}` : t('composer.hint')}
        </span>
        <TurnPrice className={clsx('ml-auto', length === 0 && 'max-sm:mr-auto')} />
      </p>
      <PricePrompt failure={failure} title={t('confirmTurn')} pending={busy} offerDontAskAgain>
        {failure?.helpLine && <HelpNotice line={failure.helpLine} />}
      </PricePrompt>
    </Form>
  );
}
