import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useEffect, useState, type ReactElement, type RefObject } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { budgetPartOf, budgetParts, characterTokens, type BudgetPart } from '#domain/characters/budget.ts';
import { cardEditLimits } from '#domain/characters/card-limits.ts';
import { tokenWeight } from '#domain/tokens.ts';

type Tokens = Partial<Record<BudgetPart, number>>;

/** By how much the fields in there have grown since they were saved. */
function growthIn(area: HTMLElement): Tokens {
  const growth: Tokens = {};
  for (const { name, value, form } of area.querySelectorAll<HTMLInputElement>(
    'textarea, input:not([type=hidden], [type=checkbox], [type=radio])',
  )) {
    const part = budgetPartOf(name);
    const saved = form?.querySelector<HTMLInputElement>(`[name="was.${name}"]`)?.value ?? '';
    if (part) growth[part] = (growth[part] ?? 0) + tokenWeight(value) - tokenWeight(saved);
  }
  return growth;
}

function useGrowth(area: RefObject<HTMLElement>, saved: Tokens): Tokens {
  const [growth, setGrowth] = useState<Tokens>({});
  useEffect(() => {
    const element = area.current;
    if (!element) return;
    const measure = (): void => setGrowth(growthIn(element));
    measure();
    // A draft that is put back replaces the fields without anyone typing.
    const observer = new MutationObserver(measure);
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['value'] });
    element.addEventListener('input', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('input', measure);
    };
  }, [area, saved]);
  return growth;
}

function Bar({ tokens }: { tokens: number }): ReactElement {
  return (
    <span aria-hidden className="block h-1.5 min-w-8 flex-1 overflow-hidden rounded-pill bg-fill-strong">
      <span
        className={clsx('block h-full rounded-pill', tokens > characterTokens ? 'bg-danger' : 'bg-inverse')}
        style={{ width: `${Math.min(100, (100 * tokens) / characterTokens)}%` }}
      />
    </span>
  );
}

/** What the server counted for the saved character, with what has been typed in `area` since. */
export function BudgetMeter({ saved, area }: { saved: Tokens; area: RefObject<HTMLElement> }): ReactElement {
  const { t } = useTranslation(['workshop', 'profile']);
  const format = useFormat();
  const growth = useGrowth(area, saved);
  const parts = budgetParts
    .map((part) => ({
      part,
      tokens: Math.max(0, Math.ceil((saved[part] ?? 0) + (growth[part] ?? 0))),
    }))
    .filter(({ part, tokens }) => part !== 'people' || tokens > 0);
  const used = parts.reduce((sum, { tokens }) => sum + tokens, 0);
  const labelOf = (part: BudgetPart): string =>
    part === 'scenario' || part === 'examples' || part === 'secret'
      ? t(`budget.${part}`)
      : t(`profile:sections.${part}`);
  return (
    <details className="group type-small text-text-2">
      <summary className="flex min-h-touch cursor-pointer list-none items-center gap-3">
        {t('budget.title')}
        <Bar tokens={used} />
        <span className={clsx('tabular-nums', used > characterTokens && 'font-semibold text-danger')}>
          {t('budget.used', { used, max: characterTokens })}
        </span>
        <ChevronDown size={16} className="group-open:rotate-180" />
      </summary>
      <ul className="grid gap-x-8 gap-y-1 sm:grid-cols-2">
        {parts.map(({ part, tokens }) => (
          <li key={part} className="flex items-center gap-3">
            <span className="w-28 truncate">{labelOf(part)}</span>
            <Bar tokens={tokens} />
            <span className="w-12 text-right tabular-nums">{format.number(tokens)}</span>
          </li>
        ))}
      </ul>
      <p className="py-2 text-text-3">{t('budget.note', { lore: cardEditLimits.loreTokens })}</p>
    </details>
  );
}
