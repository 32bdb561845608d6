import { useNavigate } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Dialog } from '#app/ui/dialog.tsx';
import { imageUrl } from '#domain/base/images.ts';
import type { Closing } from '../profile/types.ts';

/** The picture at full size. A click on it closes it too. */
export function Lightbox({
  name,
  portrait,
  ...closing
}: Closing & { name: string; portrait: string }): ReactElement {
  const navigate = useNavigate();
  const close =
    closing.onClose ??
    ((): void => navigate(closing.closeTo ?? '', { replace: true, preventScrollReset: true }));
  return (
    <Dialog title={name} size="lg" {...closing}>
      <img
        src={imageUrl(portrait, 2048)}
        alt={name}
        onClick={close}
        className="mx-auto max-h-[74dvh] cursor-zoom-out rounded-card"
      />
    </Dialog>
  );
}
