import { Outlet, useNavigate } from '@remix-run/react';
import { useEffect, useId, useReducer, useState, type FormEvent, type ReactElement } from 'react';
import { Slate } from 'slate-react';
import { EpisodePrice } from '#app/features/novels/studio/episode-price.tsx';
import { editorPagePath, episodePath } from '#app/features/novels/studio/paths.ts';
import { useEpisodeState } from '#app/features/novels/studio/use-episode-state.ts';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { toast } from '#app/ui/toast.ts';
import type { Quote } from '#domain/money.ts';
import { AiBar, PartnerTool } from './ai/ai-bar.tsx';
import { EnhanceForm } from './ai/enhance-form.tsx';
import { Enhancer, type Enhancement } from './ai/enhancer.ts';
import { IncomingText, type Writing } from './ai/incoming-text.tsx';
import { PassageMark } from './ai/passage-mark.tsx';
import { WaitingEnhancement } from './ai/waiting-enhancement.tsx';
import { BibleAside, BibleToggle } from './bible-aside.tsx';
import { EpisodeRail, type RailEpisodes } from './episode-rail.tsx';
import { ManuscriptFields } from './manuscript-fields.tsx';
import { SaveNotice } from './saving/save-notice.tsx';
import { useDraft } from './saving/use-draft.ts';
import { useShortcuts } from './shortcuts.ts';
import { Counts } from './text/counts.tsx';
import { FindBar } from './text/find-bar.tsx';
import { Toolbar } from './text/toolbar.tsx';
import { TopBar } from './top-bar.tsx';
import { usePictureRelease } from './use-picture-release.ts';

export interface WorkspaceData {
  novel: Outputs['studio']['novels']['get'];
  episode: Outputs['studio']['episodes']['get'];
  nearby: RailEpisodes;
  /** An AI episode that is running, or has failed. */
  writing: Writing | null;
  /** Those that the author has not dealt with. */
  enhancements: Enhancement[];
  enhancementQuote: Quote;
  hasOwnStyle: boolean;
}

/** The editor's page. Its dialogs are child routes, which get the autosave as their context. */
export function Workspace({
  novel,
  episode,
  nearby,
  writing,
  enhancements,
  enhancementQuote,
  hasOwnStyle,
  rejection,
}: WorkspaceData & { rejection?: Rejection }): ReactElement {
  const { t } = useTranslation(['editor', 'novels', 'studio']);
  const { editor, autosave, formRef, isRich } = useDraft(episode);
  const [finding, setFinding] = useState(false);
  const [showsBible, toggleBible] = useReducer((shown: boolean) => !shown, false);
  const [enhancer] = useState(() => new Enhancer(editor, autosave, episode.id, enhancements));
  const stateOf = useEpisodeState();
  const navigate = useNavigate();
  const formId = useId();
  const isPublished = episode.status === 'published';

  useEffect(() => enhancer.open(), [enhancer]);
  useShortcuts(autosave, setFinding);
  usePictureRelease(editor);

  async function saveThenOpen(event: FormEvent): Promise<void> {
    event.preventDefault();
    const then = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('value') ?? 'save';
    const saved = await autosave.save();
    const kind = autosave.state.get().problem?.kind;
    // The history is a way out of a conflict or a refusal.
    const canOpen = saved || (then === 'history' && (kind === 'conflict' || kind === 'refused'));
    if (!canOpen) toast.error(t('problems.notSaved'));
    else if (then === 'save') toast.success(t('save.done'));
    else navigate(editorPagePath(novel.id, episode.id, then));
  }

  return (
    <Slate editor={editor} initialValue={episode.draft.document} onValueChange={() => autosave.changed()}>
      <TopBar novel={novel} isPublished={isPublished} formId={formId} saveState={autosave.state} />
      <div className="relative flex min-h-0 flex-1">
        <EpisodeRail
          novelId={novel.id}
          episodes={nearby}
          className={showsBible ? 'max-2xl:hidden' : 'max-wide:hidden'}
        />
        <div className="flex min-w-0 flex-1 flex-col">
          <div data-picture-tools className="h-14 shrink-0 border-b">
            {isRich ? (
              <Toolbar novelId={novel.id} formId={formId} onFind={() => setFinding(!finding)} />
            ) : (
              <noscript className="grid h-full place-items-center px-gutter type-small text-text-3">
                {t('plainHint')}
              </noscript>
            )}
          </div>
          {finding && <FindBar onClose={() => setFinding(false)} />}
          <div aria-live="polite">
            {rejection && !isRich ? (
              <Notice tone="danger" className="m-2">
                {rejection.failure.message}
              </Notice>
            ) : (
              <SaveNotice autosave={autosave} />
            )}
            {isRich && <WaitingEnhancement enhancer={enhancer} novelId={novel.id} />}
          </div>
          <form
            id={formId}
            ref={formRef}
            // Values that the browser put back after a reload would pass for new typing.
            autoComplete="off"
            method="post"
            action={episodePath(novel.id, episode.id)}
            onSubmit={saveThenOpen}
            onInput={() => autosave.changed()}
            className="relative flex-1 overflow-y-auto px-gutter py-8"
          >
            <div lang={novel.locale} className="relative mx-auto max-w-read">
              <input
                type="hidden"
                name="baseVersion"
                value={rejection?.values.baseVersion ?? episode.draft.version}
              />
              <HiddenNotice reason={episode.hiddenReason} className="mb-4" />
              {episode.status !== 'draft' && (
                <Notice
                  tone={episode.hasChanges ? 'warning' : 'grey'}
                  title={episode.hasChanges && t('studio:episodes.hasChanges')}
                  className="mb-4"
                >
                  {t(`notLive.${episode.status}`)}
                </Notice>
              )}
              <p className="type-label text-accent-text">
                {t('novels:episodeNumber', { label: episode.label })}
              </p>
              <ManuscriptFields draft={episode.draft} typed={rejection?.values} isRich={isRich}>
                {writing && <IncomingText key={writing.id} initial={writing} autosave={autosave} />}
              </ManuscriptFields>
              <PassageMark enhancer={enhancer} />
            </div>
          </form>
          <AiBar formId={formId}>
            {isRich && (
              <>
                <EnhanceForm enhancer={enhancer} quote={enhancementQuote} hasOwnStyle={hasOwnStyle} />
                <PartnerTool enhancer={enhancer} formId={formId} />
              </>
            )}
          </AiBar>
          <div className="flex min-h-touch shrink-0 items-center justify-between gap-x-4 border-t pr-2 pl-gutter type-small text-text-3">
            <Counts />
            <p className="ml-auto flex items-center gap-3 max-sm:hidden">
              {stateOf(episode)}
              {episode.status !== 'draft' && <EpisodePrice price={episode.price} />}
            </p>
            <BibleToggle episode={episode} isOpen={showsBible} onToggle={toggleBible} />
          </div>
        </div>
        {showsBible && <BibleAside episode={episode} autosave={autosave} onToggle={toggleBible} />}
      </div>
      <Outlet context={autosave} />
    </Slate>
  );
}
