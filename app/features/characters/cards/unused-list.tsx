import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import type { UnusedParts } from '#domain/characters/cards/unused.ts';

export function UnusedList({ parts, className }: { parts: UnusedParts; className?: string }): ReactElement {
  const { t } = useTranslation('cards');
  function labelOf(kind: UnusedParts[number]['kind'], name: string): string {
    if (kind === 'asset') return name.slice(name.lastIndexOf('/') + 1);
    return name === 'group_only_greetings' ? t(`fields.${name}`) : name;
  }
  return (
    <Notice tone="grey" title={t('unused.title')} className={className}>
      <dl className="grid grid-cols-1 gap-2">
        {parts.map(({ kind, names, count }) => (
          <div key={kind}>
            <dt className="text-text-2">{t(`unused.${kind}`)}</dt>
            <dd className="font-medium wrap-anywhere">
              {names.map((name) => labelOf(kind, name)).join(', ')}{' '}
              {count > names.length && t('unused.more', { rest: count - names.length })}
            </dd>
          </div>
        ))}
      </dl>
    </Notice>
  );
}
