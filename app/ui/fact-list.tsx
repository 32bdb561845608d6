import type { ReactElement } from 'react';

interface FactListProps {
  /** A fact with no value is left out. */
  facts: readonly (readonly [label: string, value: string | readonly string[]])[];
  /** The language of the values. */
  lang?: string;
}

export function FactList({ facts, lang }: FactListProps): ReactElement {
  return (
    <dl className="grid grid-cols-[minmax(4.5rem,auto)_1fr] gap-x-4 gap-y-2">
      {facts
        .filter(([, value]) => value.length > 0)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-text-3">{label}</dt>
            <dd lang={lang} className="min-w-0">
              {typeof value === 'string' ? value : value.join(', ')}
            </dd>
          </div>
        ))}
    </dl>
  );
}
