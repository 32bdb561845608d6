import { useLocation } from '@remix-run/react';
import { MessageSquareQuote, Pencil, Pin, PinOff, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { iconButtonStyle } from '#app/ui/button-style.ts';
import { Button } from '#app/ui/button.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { memoryLimits } from '#domain/chat/limits.ts';
import { DialogForm } from '../dialogs/room-dialog.tsx';
import { linkToMessage, useRoom } from '../room.ts';
import { ForgettingList, type Forgetting } from './forgetting.tsx';
import { MemoryText, type Memory } from './thread.tsx';

const small = '[&>svg]:size-4.5';

/** A memory with its controls. The editor folds out beneath them. */
export function MemoryItem({ memory }: { memory: Memory }): ReactElement {
  const { t } = useTranslation('memory');
  const room = useRoom();
  const { key } = useLocation();
  const { id, kind, pinned, fromSeq } = memory;
  const result = useActionResult<(Rejection & { forgetting?: Forgetting }) | null>();
  const wasRefused = result?.values.id === id;
  return (
    <>
      <MemoryText memory={memory} />
      <div className="relative -ml-3">
        <details key={key} open={wasRefused}>
          <summary aria-label={t('edit')} title={t('edit')} className={iconButtonStyle('quiet', 'list-none')}>
            <Pencil size={18} />
          </summary>
          <DialogForm
            intent="editMemory"
            id={id}
            stored={{ text: memory.text }}
            keepsDraft
            asks="memory.confirm"
            className="mb-2 ml-3 grid grid-cols-1 gap-2"
          >
            {({ field, pending, failure }) => (
              <>
                <TextArea
                  {...field('text')}
                  label={t('fields.text')}
                  hideLabel
                  rows={kind === 'fact' ? 2 : 6}
                  limit={memoryLimits[kind].max}
                />
                {failure && result?.forgetting && (
                  <>
                    <div role="alert">
                      <Notice>{failure.message}</Notice>
                    </div>
                    <ForgettingList forgetting={result.forgetting} />
                    <input type="hidden" name="confirmed" value={result.values.text} />
                  </>
                )}
                <Button type="submit" variant="ink" pending={pending}>
                  {t(failure && result?.forgetting ? 'forgetting.save' : 'save')}
                </Button>
              </>
            )}
          </DialogForm>
        </details>
        <div className="absolute top-0 left-touch flex">
          {kind === 'fact' && (
            <QuickForm intent="pinMemory" hidden={{ id, pinned: String(!pinned) }}>
              <IconButton
                type="submit"
                icon={pinned ? PinOff : Pin}
                label={t(pinned ? 'unpin' : 'pin')}
                className={small}
              />
            </QuickForm>
          )}
          {kind === 'fact' && fromSeq > 0 && (
            <IconLink
              to={linkToMessage(room, fromSeq)}
              icon={MessageSquareQuote}
              label={t('source')}
              className={small}
            />
          )}
          <QuickForm intent="removeMemory" hidden={{ id }}>
            <IconButton type="submit" icon={Trash2} label={t('remove')} className={small} />
          </QuickForm>
        </div>
      </div>
    </>
  );
}
