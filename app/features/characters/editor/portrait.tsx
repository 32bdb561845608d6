import type { ReactElement } from 'react';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { PortraitPanel } from '../portraits/portrait-panel.tsx';
import { OwnerDialogs } from '../profile/owner-dialogs.tsx';
import { WorkNotices } from '../profile/work-notices.tsx';
import { ExpressionList } from './expressions.tsx';
import type { Edited } from './types.ts';
import { UploadForm } from './upload-form.tsx';

export function PortraitSection({ character, workshop }: Edited): ReactElement {
  const { id, name, gender, portrait } = character;
  return (
    <>
      <WorkNotices workshop={workshop} />
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-[11rem_minmax(0,1fr)]">
        <Portrait
          {...imageSource(portrait, 320)}
          alt={name}
          name={portrait ? name : gender}
          gender={gender}
          className="w-44 max-sm:mx-auto"
        />
        <div className="grid grid-cols-1 gap-5">
          <UploadForm id={id} />
          <PortraitPanel workshop={workshop} tone="outline" />
        </div>
      </div>
      <ExpressionList workshop={workshop} />
      <OwnerDialogs character={character} workshop={workshop} />
    </>
  );
}
