import { useState, type ReactElement, type ReactNode } from 'react';
import { typedIn } from '#app/lib/drafts/form-fields.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { ChoiceChips } from '#app/ui/choice-chips.tsx';
import { DraftForm, type DraftFormProps } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { accountLimits } from '#domain/accounts/limits.ts';
import type { Fields } from '#domain/base/drafts.ts';
import { localeNames, locales } from '#domain/locale.ts';
import { novelLimits, usualPublishTime } from '#domain/novels/limits.ts';
import { ageRatings, genres, weekdays } from '#domain/novels/vocabulary.ts';
import { CoverFields } from './cover-fields.tsx';
import { fieldsOfForm, isBegun, type NovelFields } from './novel-fields.ts';

interface NovelFormProps extends Pick<DraftFormProps, 'form' | 'id' | 'name' | 'read'> {
  cover?: string | null;
  /** Further fields, after the genres. */
  extra?: ReactNode;
  /** Goes under the cover's fields. */
  coverAction?: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

/** With nothing in its title and description, a new novel is not worth a draft. */
export function begunNovel(form: HTMLFormElement): Fields {
  const typed = typedIn(form);
  return isBegun(typed) ? typed : {};
}

export function NovelForm({
  cover = null,
  extra,
  coverAction,
  children,
  ...props
}: NovelFormProps): ReactElement {
  const { t, locale: language } = useTranslation(['studio', 'novels']);
  const { values, options, failure, round } = props.form;
  const fields: NovelFields = values ?? options.stored ?? {};
  const [typed, setTyped] = useState({ round, fields });

  function field(name: keyof NovelFields): { name: string; label: string; error?: string } {
    // A fault in one item of a list is named `tags.2`.
    const error = Object.entries(failure?.fields ?? {}).find(([path]) => path.split('.')[0] === name)?.[1];
    return { name, label: t(`fields.${name}`), error };
  }

  return (
    <DraftForm
      {...props}
      encType="multipart/form-data"
      onChange={({ currentTarget }) => setTyped({ round, fields: fieldsOfForm(new FormData(currentTarget)) })}
      className="grid items-start gap-4 md:grid-cols-[minmax(0,1fr)_19rem]"
    >
      <Card className="grid gap-6">
        <TextField {...field('title')} required limit={novelLimits.title} defaultValue={fields.title} />
        <TextField
          {...field('penName')}
          hint={t('form.penNameHint')}
          limit={accountLimits.displayName.max}
          defaultValue={fields.penName}
        />
        <TextArea
          {...field('description')}
          required
          rows={5}
          limit={novelLimits.description}
          defaultValue={fields.description}
        />
        <ChoiceChips
          {...field('genres')}
          hint={t('form.genresHint', { max: novelLimits.genres })}
          options={genres.map((value) => ({ value, label: t(`novels:genres.${value}`) }))}
          defaultValues={fields.genres?.split(',') ?? []}
        />
        {extra}
        <TextField
          {...field('tags')}
          hint={t('form.tagsHint', { max: novelLimits.tags, length: novelLimits.tag })}
          defaultValue={fields.tags}
        />
        <Segmented
          {...field('ageRating')}
          options={ageRatings.map((value) => ({ value, label: t(`novels:ageRatings.${value}`) }))}
          defaultValue={fields.ageRating ?? 'all'}
        />
        <div className="group/days">
          <ChoiceChips
            {...field('publishDays')}
            options={weekdays.map((value) => ({ value, label: t(`novels:weekdays.${value}`) }))}
            defaultValues={fields.publishDays?.split(',') ?? []}
            className="group-has-[[name=freeSchedule]:checked]/days:hidden"
          />
          <Checkbox
            name="freeSchedule"
            label={t('fields.freeSchedule')}
            defaultChecked={Boolean(fields.freeSchedule)}
          />
        </div>
        <div className="grid gap-6 sm:grid-cols-2">
          <TextField
            {...field('publishTime')}
            type="time"
            defaultValue={fields.publishTime ?? usualPublishTime}
          />
          <Select {...field('locale')} defaultValue={fields.locale ?? language}>
            {locales.map((locale) => (
              <option key={locale} value={locale} lang={locale}>
                {localeNames[locale]}
              </option>
            ))}
          </Select>
        </div>
      </Card>
      <Card>
        <CoverFields fields={typed.round === round ? typed.fields : fields} cover={cover} />
        {coverAction}
      </Card>
      <div className="col-span-full empty:hidden">
        <FormError failure={failure} />
      </div>
      <div className="action-bar col-span-full flex flex-wrap items-center gap-x-2 max-sm:*:first:grow">
        {children}
      </div>
    </DraftForm>
  );
}
