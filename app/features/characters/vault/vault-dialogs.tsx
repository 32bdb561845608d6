import { Trash2, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { portraitLimits } from '#domain/characters/limits.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import { noDialog, useAddress } from '../use-address.ts';
import { versionedName } from '../versioned-name.ts';
import type { VaultDialogData } from './dialogs.server.ts';
import { FavouritesDialog } from './favourites-dialog.tsx';
import { SwapDialog } from './swap-dialog.tsx';

interface VaultDialogsProps {
  data: VaultDialogData;
  /** Where to go after a deletion, when this page goes with the character. */
  deletedTo?: string;
}

export function VaultDialogs({ data, deletedTo }: VaultDialogsProps): ReactElement | null {
  const { t } = useTranslation('vault');
  const closeTo = useAddress()(noDialog);
  if (!data) return null;
  if (data.kind === 'favourites') return <FavouritesDialog choices={data.choices} closeTo={closeTo} />;
  const name = versionedName(data);
  if (data.kind === 'swap')
    return <SwapDialog id={data.id} name={name} slots={data.slots} closeTo={closeTo} />;

  const { kind, id } = data;
  const isDelete = kind === 'delete';
  return (
    <Dialog
      title={t(`${kind}.title`, { name })}
      description={t(`${kind}.note`, { max: portraitLimits.uploadMegabytes })}
      closeTo={closeTo}
    >
      <CharacterForm intent={kind} id={id} doneTo={(isDelete && deletedTo) || closeTo} className="grid gap-4">
        {({ failure, pending }) => (
          <>
            {!isDelete && (
              <TextField type="file" name="file" accept="image/*" required label={t('upload.file')} />
            )}
            {failure && <Notice tone="danger">{failure.message}</Notice>}
            <Button
              type="submit"
              variant={isDelete ? 'red' : 'ink'}
              size="lg"
              icon={isDelete ? Trash2 : Upload}
              pending={pending}
            >
              {t(`${kind}.submit`)}
            </Button>
          </>
        )}
      </CharacterForm>
    </Dialog>
  );
}
