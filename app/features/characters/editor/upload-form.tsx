import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { ImageField } from '#app/ui/image-field.tsx';
import type { Expression } from '#domain/characters/expressions.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { CharacterForm } from '../actions/character-form.tsx';

/** Uploads the portrait, or the picture for one emotion. */
export function UploadForm({ id, emotion }: { id: string; emotion?: Expression }): ReactElement {
  const { t } = useTranslation('workshop');
  return (
    <CharacterForm intent="upload" id={id} hidden={emotion && { emotion }} className="grid grid-cols-1 gap-2">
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
  );
}
