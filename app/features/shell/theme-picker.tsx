import { Monitor, Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { PreferenceForm } from './preference-form.tsx';

const choices = [
  { theme: 'system', icon: Monitor },
  { theme: 'light', icon: Sun },
  { theme: 'dark', icon: Moon },
] as const;

export function ThemePicker(): ReactElement {
  const { t } = useTranslation('common');
  const current = useOptionalRootData()?.theme;
  return (
    <PreferenceForm>
      {choices.map(({ theme, icon }) => (
        <MenuItem
          key={theme}
          type="submit"
          name="theme"
          value={theme}
          icon={icon}
          selected={theme === current}
        >
          {t(`theme.${theme}`)}
        </MenuItem>
      ))}
    </PreferenceForm>
  );
}
