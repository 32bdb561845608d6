import { useFetcher } from '@remix-run/react';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Workshop } from '#app/features/characters/profile/types.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import type { Failure } from '#domain/failure.ts';
import { ImageDialog } from './image-dialog.tsx';

/** The image editor for any page whose route names the `portraits` and `wallet` texts. It loads its own data. */
export function ImageEditDialog({
  characterId,
  onClose,
}: {
  characterId: string;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation('portraits');
  const { load, data } = useFetcher<{ workshop?: Workshop; failure?: Failure }>();
  useEffect(() => load(`/character/actions?id=${encodeURIComponent(characterId)}`), [load, characterId]);
  if (data?.workshop) return <ImageDialog workshop={data.workshop} mode="edit" onClose={onClose} />;
  return (
    <Dialog title={t('edit.title')} onClose={onClose}>
      {data?.failure ? (
        <Notice tone="danger">{data.failure.message}</Notice>
      ) : (
        <Spinner className="w-full py-8" />
      )}
    </Dialog>
  );
}
