import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { bibleLimits } from '#domain/bible/entries.ts';
import { BibleForm } from './bible-form.tsx';
import { useBible, viewPath, type Entry } from './view.ts';

export function EpisodeOptions(): ReactElement[] {
  const { t } = useTranslation('bible');
  return useBible().status.episodes.map(({ id, label, subtitle, isPublished }) => (
    <option key={id} value={id}>
      {t(isPublished ? 'episode' : 'draftEpisode', { label })} {subtitle}
    </option>
  ));
}

/** Edits an entry, or with none adds one of the kind in view. */
export function EntryDialog({ entry }: { entry: Entry | undefined }): ReactElement {
  const { t } = useTranslation('bible');
  const { novelId, view, status, show } = useBible();
  const closed = { ...view, edit: undefined };
  const close = (): void => show(closed);
  const { kind } = view;
  return (
    <Dialog
      title={entry ? t('entry.editTitle', { label: entry.episodeLabel }) : t(`add.${kind}`)}
      description={t(entry ? 'entry.editHint' : 'entry.addHint')}
      closeTo={viewPath(novelId, closed)}
      onClose={close}
    >
      <BibleForm
        intent={entry ? 'edit' : 'add'}
        draft={`bible:${entry?.id ?? `${novelId}:${kind}`}`}
        stored={entry && { name: entry.name, text: entry.text }}
        onDone={close}
        className="grid grid-cols-1 gap-4"
      >
        {({ failure, values, pending }) => (
          <>
            {!entry && (
              <Select
                name="episodeId"
                label={t('fields.episodeId')}
                defaultValue={values?.episodeId ?? view.episode ?? status.episodes.at(-1)?.id}
                error={failure?.fields.episodeId}
              >
                <EpisodeOptions />
              </Select>
            )}
            {kind !== 'summary' && (
              <TextField
                name="name"
                label={t('fields.name')}
                limit={bibleLimits.name}
                defaultValue={values?.name ?? entry?.name ?? view.name}
                error={failure?.fields.name}
              />
            )}
            <TextArea
              name="text"
              label={t('fields.text')}
              limit={bibleLimits.text}
              defaultValue={values?.text ?? entry?.text}
              error={failure?.fields.text}
            />
            <div>
              {kind === 'thread' && (
                <Checkbox
                  name="resolves"
                  label={t('fields.resolves')}
                  defaultChecked={values ? 'resolves' in values : entry?.resolves}
                />
              )}
              <Checkbox
                name="isSecret"
                label={t('fields.isSecret')}
                defaultChecked={values ? 'isSecret' in values : (entry?.isSecret ?? true)}
              />
              <p className="type-small text-text-3">{t('entry.secretHint')}</p>
            </div>
            <div className="grid gap-1">
              <Button type="submit" variant="red" size="lg" pending={pending}>
                {t('entry.save')}
              </Button>
              {entry && (
                <Button type="submit" name="remove" value="1" variant="quiet" disabled={pending}>
                  {t('entry.remove')}
                </Button>
              )}
            </div>
          </>
        )}
      </BibleForm>
    </Dialog>
  );
}
