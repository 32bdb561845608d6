import { useSearchParams } from '@remix-run/react';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { textAt } from '#domain/characters/paths.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import { ImageDialog } from '../portraits/image-dialog.tsx';
import { Sliders } from '../trpg/sliders.tsx';
import { useAddress } from '../use-address.ts';
import { EditButtons, SectionEditor } from './section-editor.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import type { Profile, Workshop } from './types.ts';

/** The dialog that the address names. */
export function OwnerDialogs({
  character,
  workshop,
}: {
  character: Profile;
  workshop: Workshop;
}): ReactElement | null {
  const { t } = useTranslation(['profile', 'portraits']);
  const dialog = useSearchParams()[0].get('dialog');
  const closeTo = useAddress()({ dialog: null });
  const { id, sheet } = character;
  switch (dialog) {
    case 'settings':
      return <SettingsDialog character={character} workshop={workshop} closeTo={closeTo} />;
    case 'edit':
    case 'redraw':
      return <ImageDialog key={dialog} workshop={workshop} mode={dialog} closeTo={closeTo} />;
    case 'name':
      return (
        <Dialog title={t('edit.open', { section: t('sections.name') })} closeTo={closeTo}>
          <SectionEditor character={character} section="name" closeTo={closeTo} />
        </Dialog>
      );
    case 'trpg':
      return (
        <Dialog title={t('edit.open', { section: t('sheet.trpg') })} size="lg" closeTo={closeTo}>
          <CharacterForm intent="update" id={id} doneTo={closeTo} className="grid gap-6">
            {({ failure, values, pending }) => (
              <>
                <Sliders initial={(name) => values?.[name] ?? textAt(sheet.personality.trpgData, name)} />
                {failure && <Notice tone="danger">{failure.message}</Notice>}
                <EditButtons closeTo={closeTo} pending={pending} />
              </>
            )}
          </CharacterForm>
        </Dialog>
      );
    case 'confirm':
      return (
        <Dialog
          title={t('portraits:confirm.title')}
          description={t('portraits:confirm.note')}
          closeTo={closeTo}
        >
          <CharacterForm intent="confirm" id={id} doneTo={closeTo} className="grid">
            <Button type="submit" variant="ink" size="lg" icon={Check}>
              {t('portraits:confirm.submit')}
            </Button>
          </CharacterForm>
        </Dialog>
      );
    default:
      return null;
  }
}
