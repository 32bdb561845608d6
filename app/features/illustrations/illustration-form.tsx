import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CastPicker, type Player } from '#app/features/ai-writing/cast-picker.tsx';
import { PaidForm, type Offer } from '#app/features/ai-writing/paid-form.tsx';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { aiLimits } from '#domain/novels/ai-writing.ts';

export interface IllustrationFormData {
  novelId: string;
  players: Player[];
  references: Outputs['illustrations']['references'];
  offer: Offer;
  initial: { characterIds: string[]; episodeId?: string; wish?: string };
}

/** Needs the `illustrations`, `aiEpisodes`, `novels` and `wallet` texts. */
export function IllustrationForm({
  novelId,
  players,
  references,
  offer,
  initial,
  rejection,
}: IllustrationFormData & { rejection: Rejection | undefined }): ReactElement {
  const { t } = useTranslation(['illustrations', 'novels']);
  const { values, failure } = rejection ?? {};
  return (
    <PaidForm offer={offer} failure={failure} submit={t('form.submit')} question={t('form.question')}>
      <CastPicker
        novelId={novelId}
        players={players}
        chosen={initial.characterIds}
        hint={t('form.castHint', { max: aiLimits.illustrationCast })}
        rejection={rejection}
      />
      <Select
        name="episodeId"
        label={t('fields.episodeId')}
        hint={t('form.episodeHint')}
        defaultValue={values?.episodeId ?? initial.episodeId}
        error={failure?.fields.episodeId}
      >
        {references.length === 0 && <option value="">{t('form.noEpisodes')}</option>}
        {references.map(({ id, number, title }) => (
          <option key={id} value={id}>
            {`${t('novels:episodeNumber', { number })} ${title}`}
          </option>
        ))}
      </Select>
      <TextArea
        name="wish"
        label={t('form.wish')}
        placeholder={t('form.wishExample')}
        rows={3}
        limit={aiLimits.illustrationWish}
        defaultValue={values?.wish ?? initial.wish}
        error={failure?.fields.wish}
      />
    </PaidForm>
  );
}
