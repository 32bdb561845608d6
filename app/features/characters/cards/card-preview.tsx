import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { imageSource } from '#domain/base/images.ts';
import { genders } from '#domain/characters/vocabulary.ts';
import { UnusedList } from './unused-list.tsx';

interface CardPreviewProps {
  card: Outputs['cards']['staged'][number];
  /** The form as it was last sent. */
  values: Record<string, string>;
  fault?: string;
}

export function CardPreview({ card, values, fault }: CardPreviewProps): ReactElement {
  const { t } = useTranslation(['cards', 'characters']);
  const { id, name, age, agePhrase, gender, greetings, loreEntries, unused } = card;
  const input = (
    field: string,
    stated: string | number | null,
  ): { name: string; defaultValue: string | number } => ({
    name: `${field}.${id}`,
    defaultValue: values[`${field}.${id}`] ?? stated ?? '',
  });
  return (
    <Card
      as="li"
      aria-label={name}
      className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-start gap-4 sm:grid-cols-[9rem_minmax(0,1fr)]"
    >
      <input type="hidden" name="id" value={id} />
      <Portrait {...imageSource(card.portrait, 160)} alt="" name={name} />
      <div className="grid grid-cols-1 gap-2">
        <div className="flex items-start justify-between gap-2">
          <h3 className="min-w-0 type-h3">{name}</h3>
          <IconButton
            type="submit"
            name="discard"
            value={id}
            icon={X}
            label={t('preview.discard', { name })}
            className="-mt-2.5 -mr-2.5"
          />
        </div>
        <p className="type-small text-text-3">
          {card.fileName} · {t('preview.counts', { greetings, loreEntries })}
        </p>
        <p className="line-clamp-3 text-sm text-text-2">{card.summary}</p>
        {card.greeting && (
          <p className="rounded-card bg-bubble-them px-4 py-2 text-sm">
            <span className="line-clamp-3">{card.greeting}</span>
          </p>
        )}
      </div>
      <div className="col-span-full grid grid-cols-1 items-start gap-3 sm:grid-cols-3">
        <TextField {...input('name', name)} label={t('fields.name')} />
        {!card.isStory && (
          <>
            <TextField
              {...input('age', age)}
              label={t('fields.age')}
              inputMode="numeric"
              hint={
                age === null ? t('preview.ageHint') : agePhrase && t('preview.ageFrom', { phrase: agePhrase })
              }
            />
            <Select {...input('gender', gender ?? 'other')} label={t('fields.gender')}>
              {genders.map((value) => (
                <option key={value} value={value}>
                  {t(`characters:gender.${value}`)}
                </option>
              ))}
            </Select>
          </>
        )}
        {card.isShortened && (
          <Notice tone="warning" className="col-span-full">
            {t('preview.shortened')}
          </Notice>
        )}
        {unused.length > 0 && <UnusedList parts={unused} className="col-span-full" />}
        {fault && (
          <Notice tone="danger" className="col-span-full">
            {fault}
          </Notice>
        )}
      </div>
    </Card>
  );
}
