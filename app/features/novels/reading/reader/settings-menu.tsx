import { useLocation } from '@remix-run/react';
import { ALargeSmall } from 'lucide-react';
import type { FormEvent, ReactElement } from 'react';
import { mutate } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { readerChoices, toReaderSettings, type ReaderSettings } from '#domain/novels/reading/settings.ts';
import { paperButton } from './paper.ts';

interface SettingsMenuProps {
  settings: ReaderSettings;
  onChange: (settings: ReaderSettings) => void;
}

export function SettingsMenu({ settings, onChange }: SettingsMenuProps): ReactElement {
  const { t } = useTranslation('reading');
  const { pathname } = useLocation();
  const hydrated = useHydrated();

  function apply({ currentTarget: form }: FormEvent<HTMLFormElement>): void {
    const chosen = toReaderSettings(Object.fromEntries(new FormData(form)));
    onChange(chosen);
    void mutate('reading.setSettings', chosen);
  }

  return (
    <Menu
      label={t('settings.title')}
      trigger={<ALargeSmall size={24} />}
      triggerClassName={paperButton}
      className="laid-out-ahead"
      panelClassName="w-92"
    >
      <form method="post" action="/novels/reader-settings" onChange={apply} className="grid gap-3.5 p-2.5">
        <input type="hidden" name="returnTo" value={pathname} />
        <Segmented
          name="size"
          label={t('settings.size')}
          defaultValue={settings.size}
          options={readerChoices.size.map((value) => ({ value, label: value }))}
        />
        {(['mode', 'typeface', 'spacing', 'theme', 'marks'] as const).map((name) => (
          <Segmented
            key={name}
            name={name}
            label={t(`settings.${name}`)}
            defaultValue={settings[name]}
            options={readerChoices[name].map((value) => ({ value, label: t(`settings.choices.${value}`) }))}
          />
        ))}
        {hydrated ? (
          <p className="type-small text-text-3">{t('settings.hint')}</p>
        ) : (
          <Button type="submit" variant="ink">
            {t('settings.apply')}
          </Button>
        )}
      </form>
    </Menu>
  );
}
