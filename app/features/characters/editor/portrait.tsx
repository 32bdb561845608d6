import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { ImageField } from '#app/ui/image-field.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import { PortraitPanel } from '../portraits/portrait-panel.tsx';
import { OwnerDialogs } from '../profile/owner-dialogs.tsx';
import { WorkNotices } from '../profile/work-notices.tsx';
import { ExpressionList } from './expressions.tsx';
import type { Edited } from './types.ts';

export function PortraitSection({ character, workshop }: Edited): ReactElement {
  const { t } = useTranslation('workshop');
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
          <CharacterForm intent="upload" id={id} className="grid grid-cols-1 gap-2">
            {({ failure, pending }) => (
              <>
                <ImageField
                  name="file"
                  label={t('upload.label')}
                  hint={t('upload.hint', { max: portraitLimits.uploadMegabytes })}
                  error={failure?.message}
                />
                <Button type="submit" variant="ink" icon={Upload} pending={pending}>
                  {t('upload.action')}
                </Button>
              </>
            )}
          </CharacterForm>
          <PortraitPanel workshop={workshop} tone="outline" />
        </div>
      </div>
      <ExpressionList workshop={workshop} />
      <OwnerDialogs character={character} workshop={workshop} />
    </>
  );
}
