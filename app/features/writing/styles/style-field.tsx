import { useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Select } from '#app/ui/select.tsx';
import { choiceOf, ownStyle, styleOf, writingStyles } from '#domain/novels/styles.ts';

export function StyleOptions({ hasOwn }: { hasOwn: boolean }): ReactElement {
  const { t } = useTranslation('styles');
  return (
    <>
      {hasOwn && <option value={ownStyle}>{t(`${ownStyle}.name`)}</option>}
      {writingStyles.map((style) => (
        <option key={style} value={style}>
          {t(`${style}.name`)}
        </option>
      ))}
    </>
  );
}

/** A form's `style`, with a sample of the chosen one. Its route needs the `styles` texts. */
export function StyleField({
  defaultValue,
  own,
  offersOwn,
}: {
  defaultValue?: string;
  own: string;
  /** Also without `own`, in a form that can still choose a novel that has one. */
  offersOwn: boolean;
}): ReactElement {
  const { t } = useTranslation('styles');
  const [style, setStyle] = useState(
    (offersOwn ? choiceOf : styleOf)(defaultValue ?? (own ? ownStyle : undefined)),
  );
  return (
    <div className="grid grid-cols-1 gap-2">
      <Select
        name="style"
        label={t('label')}
        hint={t(`${style}.summary`)}
        defaultValue={style}
        onChange={({ target }) => setStyle(choiceOf(target.value))}
      >
        <StyleOptions hasOwn={offersOwn} />
      </Select>
      {style === ownStyle ? (
        <p className="rounded-control bg-fill p-4 type-small whitespace-pre-wrap text-text-2 empty:hidden">
          {own}
        </p>
      ) : (
        <div className="rounded-control bg-fill px-4 pt-4">
          <blockquote className="font-serif leading-relaxed">{t(`${style}.example`)}</blockquote>
          <details className="type-small text-text-2">
            <summary className="cursor-pointer py-3">{t('more')}</summary>
            <dl className="grid gap-1 pb-4">
              {(['endings', 'guide'] as const).map((part) => (
                <div key={part}>
                  <dt className="font-semibold text-text">{t(part)}</dt>
                  <dd>{t(`${style}.${part}`)}</dd>
                </div>
              ))}
            </dl>
          </details>
        </div>
      )}
    </div>
  );
}
