import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Notice } from '#app/ui/notice.tsx';
import type { Removals } from '#domain/failure.ts';

/** Quotes what a lower age would remove. Ticking its box sends the owner's consent with the form. */
export function RemovalsNotice({ items, consent }: Removals): ReactElement {
  const { t } = useTranslation('profile');
  return (
    <Notice tone="warning" title={t('removals.title')}>
      <p>{t('removals.lead')}</p>
      <ul className="my-2 grid grid-cols-1 gap-2">
        {items.map(({ label, text }, index) => (
          <li key={index}>
            <span className="block type-small font-semibold">{label}</span>
            <span className="whitespace-pre-line">{text}</span>
          </li>
        ))}
      </ul>
      <Checkbox key={consent} name="consent" value={consent} label={t('removals.agree')} />
    </Notice>
  );
}
