import { useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { DialogForm, RoomDialog } from '../dialogs/room-dialog.tsx';
import { useRoomLink } from '../room.ts';
import { ForgettingList, type Forgetting } from './forgetting.tsx';

export function ForgetDialog({ forgetting }: { forgetting: Forgetting }): ReactElement {
  const { t } = useTranslation('memory');
  const link = useRoomLink();
  const { id } = useParams();
  return (
    <RoomDialog title={t('forgetting.title')} description={forgetting.text}>
      <DialogForm intent="forgetFact" id={id} className="grid grid-cols-1 gap-4">
        {({ pending }) => (
          <>
            <ForgettingList forgetting={forgetting} />
            <div className="grid grid-cols-2 gap-2">
              <ButtonLink to={link('memory')} variant="quiet">
                {t('forgetting.keep')}
              </ButtonLink>
              <Button type="submit" variant="red" pending={pending}>
                {t('forgetting.remove')}
              </Button>
            </div>
          </>
        )}
      </DialogForm>
    </RoomDialog>
  );
}
