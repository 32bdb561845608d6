import { Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Select } from '#app/ui/select.tsx';
import { CharacterForm } from '../actions/character-form.tsx';
import { versionedName } from '../versioned-name.ts';

interface SwapDialogProps {
  id: string;
  name: string;
  slots: Outputs['characters']['slots'];
  closeTo: string;
}

/** Activates a character in the place of another. */
export function SwapDialog({
  id,
  name,
  slots: { used, max, hasRoom, swappable },
  closeTo,
}: SwapDialogProps): ReactElement {
  const { t } = useTranslation(['vault', 'characters']);
  const canSwap = swappable.length > 0;
  return (
    <Dialog
      title={t('swap.title', { name })}
      description={canSwap && t('characters:errors.noRoom', { max })}
      closeTo={closeTo}
    >
      {hasRoom || canSwap ? (
        <CharacterForm intent="activate" id={id} doneTo={closeTo} className="grid gap-4">
          {({ failure, pending }) => (
            <>
              <input type="hidden" name="value" value="true" />
              {canSwap && (
                <Select name="whenFull" label={t('characters:fields.whenFull')}>
                  {swappable.map((active) => (
                    <option key={active.id} value={active.id}>
                      {versionedName(active)}
                    </option>
                  ))}
                </Select>
              )}
              {failure && <Notice tone="danger">{failure.message}</Notice>}
              <Button type="submit" variant="ink" size="lg" icon={Sun} pending={pending}>
                {t(canSwap ? 'swap.submit' : 'activate')}
              </Button>
            </>
          )}
        </CharacterForm>
      ) : (
        <Notice tone="warning">{t('swap.overLimit', { used, max })}</Notice>
      )}
    </Dialog>
  );
}
