import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { meterNames, type Meters } from '#domain/chat/meters.ts';
import { meterLooks, signed } from './looks.ts';

export function MeterChanges({ amounts }: { amounts: Meters }): ReactElement | null {
  const { t } = useTranslation('meters');
  const moved = meterNames.filter((name) => amounts[name] !== 0);
  if (moved.length === 0) return null;
  return (
    <ul className="flex flex-wrap gap-1.5">
      {moved.map((name) => {
        const { icon: Icon, color } = meterLooks[name];
        return (
          <li
            key={name}
            className="flex items-center gap-1 rounded-pill bg-fill px-2.5 py-1 type-badge text-text-2"
          >
            <Icon size={13} className={color} />
            {t(`names.${name}`)} {signed(amounts[name])}
          </li>
        );
      })}
    </ul>
  );
}
