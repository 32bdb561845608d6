import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import type { Quote } from '#domain/money.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { CastPicker, type Player } from '../episodes/cast-picker.tsx';
import { PaidForm } from '../episodes/paid-form.tsx';

export interface IllustrationFormData {
  novelId: string;
  players: Player[];
  references: Outputs['illustrations']['references'];
  quote: Quote;
  initial: { characterIds: string[]; episodeId?: string; wish?: string };
}

/** Needs the `illustrations`, `aiEpisodes`, `novels` and `wallet` texts. */
export function IllustrationForm({
  novelId,
  players,
  references,
  quote,
  initial,
}: IllustrationFormData): ReactElement {
  const { t } = useTranslation(['illustrations', 'novels']);
  return (
    <PaidForm quote={quote} submit={t('form.submit')} question={t('form.question')}>
      {(form) => (
        <>
          <CastPicker
            novelId={novelId}
            players={players}
            chosen={initial.characterIds}
            hint={t('form.castHint', { max: aiLimits.illustrationCast })}
            form={form}
          />
          <Select
            name="episodeId"
            label={t('fields.episodeId')}
            hint={t('form.episodeHint')}
            defaultValue={form.values?.episodeId ?? initial.episodeId}
            error={form.failure?.fields.episodeId}
          >
            {references.length === 0 && <option value="">{t('form.noEpisodes')}</option>}
            {references.map(({ id, label, subtitle }) => (
              <option key={id} value={id}>
                {t('novels:episodeName', { label, subtitle })}
              </option>
            ))}
          </Select>
          <TextArea
            name="wish"
            label={t('form.wish')}
            placeholder={t('form.wishExample')}
            rows={3}
            limit={aiLimits.illustrationWish}
            defaultValue={form.values?.wish ?? initial.wish}
            error={form.failure?.fields.wish}
          />
        </>
      )}
    </PaidForm>
  );
}
