import { ChevronLeft, Eye, History, Save } from 'lucide-react';
import type { ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import type { SaveStore } from '#app/lib/drafts/save-state.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { SaveIndicator } from './saving/save-indicator.tsx';

interface TopBarProps {
  novel: { id: string; title: string };
  isPublished: boolean;
  /** The form that the buttons send. Each saves it, then opens its own dialog. */
  formId: string;
  saveState: SaveStore;
}

const actions = [
  ['save', Save],
  ['history', History],
  ['preview', Eye],
] as const;

export function TopBar({ novel, isPublished, formId, saveState }: TopBarProps): ReactElement {
  const { t } = useTranslation('editor');
  const submit = { type: 'submit', form: formId, name: 'then' } as const;
  return (
    <div className="flex h-16 shrink-0 items-center border-b pr-3 pl-1 sm:gap-1 sm:pl-3">
      <IconLink to={novelPath(novel.id)} icon={ChevronLeft} label={t('actions.back')} />
      <div className="min-w-0 flex-1 items-center gap-4 md:flex">
        <h1 className="truncate type-label">{novel.title}</h1>
        <SaveIndicator store={saveState} />
      </div>
      {actions.map(([action, icon]) => (
        <Button
          key={action}
          {...submit}
          value={action}
          variant="quiet"
          icon={icon}
          title={t(`actions.${action}`)}
          className="shrink-0 max-md:w-touch max-md:px-0"
        >
          <span className="max-md:sr-only">{t(`actions.${action}`)}</span>
        </Button>
      ))}
      <Button {...submit} value="publish" variant="red" className="ml-1 shrink-0">
        {t(isPublished ? 'actions.update' : 'actions.publish')}
      </Button>
    </div>
  );
}
