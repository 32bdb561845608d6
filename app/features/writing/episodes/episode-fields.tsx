import { useState, type ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import type { FormState } from '#app/ui/use-form.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { truncate } from '#domain/text.ts';
import { StyleField } from '../styles/style-field.tsx';

export type EpisodeOrder = Outputs['aiEpisodes']['get']['order'] & { failure?: string };

interface FieldsProps {
  /** What the form starts from, such as an order that failed. */
  initial: Partial<EpisodeOrder>;
  form: FormState;
}

export function DirectionField({
  kind,
  initial,
  form,
}: FieldsProps & { kind: 'form' | 'chat' }): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  return (
    <TextArea
      name="direction"
      label={t(`${kind}.direction`)}
      placeholder={t(`${kind}.directionExample`)}
      rows={kind === 'form' ? 6 : 3}
      limit={aiLimits.direction}
      defaultValue={form.values?.direction ?? initial.direction}
      error={form.failure?.fields.direction}
    />
  );
}

/** Which line of the outline the episode tells. A new draft takes the next, unless the author says otherwise. */
export function BeatField({ beats, initial, form }: FieldsProps & { beats: string[] }): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  const wanted = form.values?.beat ?? initial.beat ?? (initial.episodeId ? '' : beats[0]) ?? '';
  const [beat, setBeat] = useState(beats.includes(wanted) ? wanted : '');
  if (beats.length === 0) return <input type="hidden" name="beat" value="" />;
  return (
    <div className="grid grid-cols-1 gap-2">
      <Select
        name="beat"
        label={t('fields.beat')}
        hint={beat && t('form.beatHint')}
        defaultValue={beat}
        error={form.failure?.fields.beat}
        onChange={({ target }) => setBeat(target.value)}
      >
        {beats.map((line, index) => (
          <option key={index} value={line}>
            {truncate(line, 40)}
          </option>
        ))}
        <option value="">{t('form.noBeat')}</option>
      </Select>
      {beat && <p className="rounded-control bg-fill p-4">{beat}</p>}
    </div>
  );
}

export function MannerFields({
  initial,
  form,
  ownStyle = '',
  offersOwn = ownStyle !== '',
}: FieldsProps & { ownStyle?: string; offersOwn?: boolean }): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  return (
    <>
      <StyleField defaultValue={form.values?.style ?? initial.style} own={ownStyle} offersOwn={offersOwn} />
      <TextField
        name="length"
        inputMode="numeric"
        label={t('fields.length')}
        hint={t('form.lengthHint', aiLimits.length)}
        defaultValue={form.values?.length ?? initial.length ?? aiLimits.length.usual}
        error={form.failure?.fields.length}
      />
    </>
  );
}

/** Why the order that the form was filled in from came to nothing. */
export function EarlierFailure({ initial }: { initial: Partial<EpisodeOrder> }): ReactElement | null {
  const { t } = useTranslation('aiEpisodes');
  if (!initial.failure) return null;
  return (
    <Notice tone="warning" title={t('errors.addFailed')}>
      {initial.failure} {t('writing.notCharged')}
    </Notice>
  );
}
