import { useMemo, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import type { DraftContent } from '#domain/novels/draft.ts';
import { compare } from './compare.ts';

const removedStyle = 'bg-danger-soft text-danger';
const addedStyle = 'bg-success-soft text-success underline';

export function Comparison({
  earlier,
  current,
}: {
  earlier: DraftContent;
  current: DraftContent;
}): ReactElement {
  const { t } = useTranslation('editor');
  const passages = useMemo(() => compare(earlier, current), [earlier, current]);
  if (passages.every((passage) => typeof passage === 'number'))
    return <p className="py-8 text-center text-text-3">{t('history.same')}</p>;
  return (
    <div className="space-y-3">
      <p className="flex flex-wrap gap-3 type-small">
        <span className={`${removedStyle} line-through`}>{t('history.onlyThen')}</span>
        <span className={addedStyle}>{t('history.onlyNow')}</span>
      </p>
      {passages.map((passage, index) =>
        typeof passage === 'number' ? (
          <p key={index} className="rounded-badge bg-fill py-1 text-center type-small text-text-3">
            {t('history.unchanged', { count: passage })}
          </p>
        ) : (
          <p key={index} className="type-reader whitespace-pre-wrap">
            {passage.map(({ text, change }, at) =>
              change === 'added' ? (
                <ins key={at} className={addedStyle}>
                  {text}
                </ins>
              ) : change ? (
                <del key={at} className={removedStyle}>
                  {text}
                </del>
              ) : (
                text
              ),
            )}
          </p>
        ),
      )}
    </div>
  );
}
