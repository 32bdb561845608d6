import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { ReactEditor, useSlateStatic } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { FieldError } from '#app/ui/field-error.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { useCounter } from '#app/ui/use-counter.ts';
import { documentText, episodeLimits } from '#domain/novels/document.ts';
import type { DraftContent } from '#domain/novels/draft.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { RichText } from './text/rich-text.tsx';

interface FieldsProps {
  draft: DraftContent;
  /** What a refused plain form had in it. */
  typed?: Record<string, string>;
  isRich: boolean;
  /** Follows the text. */
  children: ReactNode;
}

/** The title, the text and the note. They are uncontrolled, so that React never rewrites a syllable being composed. */
export function ManuscriptFields({ draft, typed, isRich, children }: FieldsProps): ReactElement {
  const { t } = useTranslation('editor');
  const editor = useSlateStatic();

  const { counter, count } = useCounter(episodeLimits.title, { defaultValue: typed?.title ?? draft.title });
  const isTitleTooLong = counter !== undefined && counter.length > counter.limit;

  function goToText(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.nativeEvent.isComposing && event.keyCode !== 229) ReactEditor.focus(editor);
  }

  return (
    <>
      <input
        name="title"
        aria-label={t('title')}
        placeholder={t('title')}
        defaultValue={typed?.title ?? draft.title}
        aria-invalid={isTitleTooLong || undefined}
        onChange={({ target }) => count(target.value)}
        onKeyDown={goToText}
        className="mb-6 w-full rounded-badge py-1 font-serif text-2xl font-bold sm:text-3xl"
      />
      {isTitleTooLong && (
        <div role="status" className="-mt-4 mb-4 type-small">
          <FieldError>{t('titleTooLong', { max: episodeLimits.title })}</FieldError>
        </div>
      )}
      <div className="group/text type-reader">
        {isRich ? (
          <RichText />
        ) : (
          <textarea
            name="text"
            rows={20}
            aria-label={t('body')}
            placeholder={t('bodyPlaceholder')}
            defaultValue={typed?.text ?? documentText(draft.document)}
            className="block w-full"
          />
        )}
        {children}
      </div>
      <TextArea
        name="authorNote"
        label={t('note')}
        hint={t('noteHint', { max: novelLimits.authorNote })}
        rows={3}
        limit={novelLimits.authorNote}
        defaultValue={typed?.authorNote ?? draft.authorNote}
        className="mt-10"
      />
    </>
  );
}
