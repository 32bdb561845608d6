import { BookMarked, X } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { Transforms } from 'slate';
import { ReactEditor, useSlateStatic } from 'slate-react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { toast } from '#app/ui/toast.ts';
import type { EpisodeAutosave } from './saving/use-draft.ts';
import { blocksOf } from './text/create-editor.ts';
import { findAll } from './text/find.ts';

const BiblePanel = onDemand(() => import('#app/features/bible/panel.tsx'), ['bible', 'wallet']);

interface BibleProps {
  episode: { id: string; novelId: string };
  onToggle: () => void;
}

/** Without JavaScript it leads to the bible's own page. */
export function BibleToggle({ episode, isOpen, onToggle }: BibleProps & { isOpen: boolean }): ReactElement {
  const { t } = useTranslation('studio');
  return (
    <ButtonLink
      to={`${novelPath(episode.novelId)}/bible?episode=${episode.id}`}
      variant={isOpen ? 'grey' : 'quiet'}
      icon={BookMarked}
      aria-expanded={isOpen}
      className="shrink-0 max-sm:w-touch max-sm:px-0"
      onClick={(event) => {
        event.preventDefault();
        onToggle();
      }}
    >
      <span className="max-sm:sr-only">{t('tabs.bible')}</span>
    </ButtonLink>
  );
}

/** Beside the text, or over it on a narrow screen. */
export function BibleAside({
  episode,
  autosave,
  onToggle,
}: BibleProps & { autosave: EpisodeAutosave }): ReactElement {
  const { t } = useTranslation(['editor', 'studio', 'common']);
  const editor = useSlateStatic();

  function showInText(quote: string): void {
    const [match] = findAll(blocksOf(editor), quote.trim().split('\n')[0] ?? '');
    if (!match) return toast.error(t('quoteGone'));
    if (!matchMedia('(width >= 48rem)').matches) onToggle();
    Transforms.select(editor, match);
    ReactEditor.focus(editor);
  }

  return (
    <aside
      aria-label={t('studio:tabs.bible')}
      className="flex shrink-0 flex-col bg-bg max-md:absolute max-md:inset-0 max-md:z-10 md:w-88 md:border-l"
    >
      <div className="flex h-14 shrink-0 items-center justify-between pr-2 pl-4">
        <h2 className="type-h3">{t('studio:tabs.bible')}</h2>
        <IconButton icon={X} label={t('common:ui.close')} onClick={onToggle} />
      </div>
      <div className="relative grid grid-cols-1 overflow-y-auto px-4 pb-4">
        <Suspense fallback={<Spinner className="py-10" />}>
          <BiblePanel
            novelId={episode.novelId}
            episodeId={episode.id}
            beforeCheck={() => autosave.save()}
            onLocate={showInText}
            onClose={onToggle}
          />
        </Suspense>
      </div>
    </aside>
  );
}
