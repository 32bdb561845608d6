import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { FileField } from '#app/ui/file-field.tsx';
import { Select } from '#app/ui/select.tsx';
import { novelLimits } from '#domain/novels/limits.ts';
import { genres } from '#domain/novels/vocabulary.ts';
import { Cover } from '../cover.tsx';
import type { NovelFields } from './novel-fields.ts';

/** The cover as it will look, which follows `fields` as they are typed. */
export function CoverFields({ fields, cover }: { fields: NovelFields; cover: string | null }): ReactElement {
  const { t } = useTranslation(['studio', 'novels']);
  const [chosen, setChosen] = useState<string>();
  const [removing, setRemoving] = useState(false);
  useEffect(() => () => (chosen ? URL.revokeObjectURL(chosen) : undefined), [chosen]);

  const preview = {
    title: fields.title || t('untitled'),
    genres: (fields.genres ?? '').split(',').flatMap((name) => genres.filter((genre) => genre === name)),
    ageRating: fields.ageRating === 'adult' ? 'adult' : 'all',
    cover: removing ? null : cover,
    coverTheme: genres.find((genre) => genre === fields.coverTheme) ?? null,
  } as const;

  return (
    <div className="grid content-start gap-5">
      <div className="relative mx-auto">
        <Cover novel={preview} size="xl" eager />
        {chosen && (
          <img src={chosen} alt="" className="absolute inset-0 size-full rounded-cover object-cover" />
        )}
      </div>
      <Select name="coverTheme" label={t('fields.coverTheme')} defaultValue={fields.coverTheme}>
        <option value="">{t('form.themeOfGenre')}</option>
        {genres.map((genre) => (
          <option key={genre} value={genre}>
            {t(`novels:genres.${genre}`)}
          </option>
        ))}
      </Select>
      <FileField
        name="cover"
        label={t('fields.cover')}
        hint={t('form.coverHint', { max: novelLimits.imageBytes / 2 ** 20 })}
        accept="image/png,image/jpeg,image/webp"
        maxBytes={novelLimits.imageBytes}
        onFile={(file) => setChosen(file && URL.createObjectURL(file))}
      />
      {cover && (
        <Checkbox
          name="removeCover"
          label={t('form.removeCover')}
          onChange={({ target }) => setRemoving(target.checked)}
        />
      )}
    </div>
  );
}
