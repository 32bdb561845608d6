import { useEffect, useState } from 'react';
import type { Editor } from 'slate';
import type { Outputs } from '#app/lib/api.ts';
import { mutate, query } from '#app/lib/call.ts';
import { Autosave, type ServerCopy, type Surface } from '#app/lib/drafts/autosave.ts';
import { DeviceDraft } from '#app/lib/drafts/device.ts';
import { useRefresh } from '#app/lib/live.ts';
import { documentText } from '#domain/novels/document.ts';
import {
  blocksMissingFrom,
  isPresent,
  sameContent,
  type Addition,
  type DraftContent,
} from '#domain/novels/draft.ts';
import { applyPlainText } from '#domain/novels/plain-text.ts';
import { addBlocks } from '../ai/passage.ts';
import { afterComposition, visibleDocument } from '../text/composition.ts';
import { blocksOf, createEpisodeEditor, loadDocument } from '../text/create-editor.ts';

export type EpisodeAutosave = Autosave<DraftContent>;

type Episode = Outputs['studio']['episodes']['get'];
type Control = HTMLInputElement | HTMLTextAreaElement;

interface Draft {
  editor: Editor;
  autosave: EpisodeAutosave;
  /** For the form that holds `title`, `text` and `authorNote`. */
  formRef: (form: HTMLFormElement | null) => void;
}

function createDraft(episode: Episode): Draft & { takeOverForm: () => void } {
  const { id } = episode;
  const editor = createEpisodeEditor(episode.novelId);
  // Kept after unmounting, for the last save.
  let form: HTMLFormElement | undefined;
  const control = (name: string): Control | null => form?.querySelector<Control>(`[name=${name}]`) ?? null;

  const surface: Surface<DraftContent> = {
    read: () => ({
      title: control('title')?.value ?? '',
      document: visibleDocument(editor),
      authorNote: control('authorNote')?.value ?? '',
    }),
    write(content) {
      for (const name of ['title', 'authorNote'] as const) {
        const element = control(name);
        if (element) element.value = content[name];
      }
      loadDocument(editor, content.document);
    },
    isBlank: (content) => !isPresent(content),
    isSame: sameContent,
    // The editor's own dialogs keep it open.
    isLeftFor: (path) => !path.toLowerCase().includes(id),
  };

  async function show({ title, blocks }: Addition): Promise<void> {
    await afterComposition(editor);
    const element = control('title');
    if (element?.value.trim() === '') element.value = title;
    const missing = blocksMissingFrom(blocksOf(editor), blocks);
    if (missing.length > 0) for (const added of addBlocks(editor, missing)) added.unref();
  }

  const autosave = new Autosave(new DeviceDraft<DraftContent>(id, true), surface, {
    opened: episode.draft,
    load: async () => (await query('studio.episodes.get', { id })).data?.draft,
    async save(content, origin) {
      const { data, failure } = await mutate('studio.episodes.save', { id, ...origin, ...content });
      const added = data?.added;
      return { data: data && { ...data, showMerged: added && (() => show(added)) }, failure };
    },
  });

  /** Keeps what was typed into the plain form before the scripts arrived. */
  function takeOverForm(): void {
    const text = control('text');
    if (!text) return;
    const typed = text.value !== documentText(blocksOf(editor));
    if (typed) loadDocument(editor, applyPlainText(blocksOf(editor), text.value));
    if (
      typed ||
      (['title', 'authorNote'] as const).some((name) => control(name)?.value !== episode.draft[name])
    )
      autosave.changed();
  }

  return { editor, autosave, takeOverForm, formRef: (element) => void (form = element ?? form) };
}

/** Coming straight back can load an episode before the save on leaving has landed, and the editor never reloads. */
let savedOnLeaving: { id: string; copy: ServerCopy<DraftContent> | undefined } | undefined;

/** The editor for one episode, and its autosave. `isRich` turns true once scripts have taken over the plain form. */
export function useDraft(episode: Episode): Draft & { isRich: boolean } {
  const [draft] = useState(() => createDraft(episode));
  const [isRich, setRich] = useState(false);
  const refresh = useRefresh();
  const { autosave, takeOverForm } = draft;
  const { id } = episode;

  useEffect(() => {
    takeOverForm();
    setRich(true);
    const stop = autosave.start();
    if (savedOnLeaving?.id === id && savedOnLeaving.copy) autosave.follow(savedOnLeaving.copy);

    async function saveOnLeaving(): Promise<void> {
      if (!autosave.isUnsaved) return;
      // A save that the server merged a passage into leaves one more to make.
      do if (!(await autosave.save())) return;
      while (autosave.isUnsaved);
      savedOnLeaving = { id, copy: autosave.serverCopy };
      // The next page has loaded already, and would show the old title.
      refresh();
    }
    return () => {
      stop();
      void saveOnLeaving();
    };
  }, [id, autosave, takeOverForm, refresh]);

  useEffect(() => autosave.follow(episode.draft), [autosave, episode.draft]);

  return { ...draft, isRich };
}
