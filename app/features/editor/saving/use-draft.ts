import { useBlocker, useRevalidator } from '@remix-run/react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Editor } from 'slate';
import type { Outputs } from '#app/lib/api.ts';
import { documentText } from '#domain/novels/document.ts';
import { applyPlainText } from '#domain/novels/plain-text.ts';
import { addProse } from '../ai/passage.ts';
import { visibleDocument } from '../text/composition.ts';
import { blocksOf, createEpisodeEditor, loadDocument } from '../text/create-editor.ts';
import { Autosave } from './autosave.ts';

type Episode = Outputs['studio']['episodes']['get'];
type Control = HTMLInputElement | HTMLTextAreaElement;

interface Draft {
  editor: Editor;
  autosave: Autosave;
  /** For the form that holds `title`, `text` and `authorNote`. */
  formRef: (form: HTMLFormElement | null) => void;
}

function createDraft(episode: Episode): Draft & { takeOverForm: () => void } {
  const editor = createEpisodeEditor(episode.novelId);
  // Kept after unmounting, for the last save.
  let form: HTMLFormElement | undefined;
  const control = (name: string): Control | null => form?.querySelector<Control>(`[name=${name}]`) ?? null;

  const autosave = new Autosave(episode, {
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
    append({ title, text }) {
      const element = control('title');
      if (element?.value.trim() === '') element.value = title;
      for (const added of addProse(editor, text)) added.unref();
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

/** The editor for one episode, and its autosave. `isRich` turns true once scripts have taken over the plain form. */
export function useDraft(episode: Episode): Draft & { isRich: boolean } {
  const { t } = useTranslation('editor');
  const [draft] = useState(() => createDraft(episode));
  const [isRich, setRich] = useState(false);
  const { revalidate } = useRevalidator();
  const { autosave, takeOverForm } = draft;

  useEffect(() => {
    takeOverForm();
    setRich(true);
    const stop = autosave.start();
    return () => {
      stop();
      // The next page has loaded already, and would show the old title.
      if (autosave.isUnsaved) void autosave.save().then((saved) => saved && revalidate());
    };
  }, [autosave, takeOverForm, revalidate]);

  // A link inside the site unloads nothing, so the browser would not ask. The editor's own dialogs keep it open.
  useBlocker(
    ({ nextLocation }) =>
      !nextLocation.pathname.toLowerCase().includes(episode.id) &&
      autosave.risksLoss() &&
      !window.confirm(t('problems.leave')),
  );

  useEffect(() => autosave.follow(episode.draft), [autosave, episode.draft]);

  return { ...draft, isRich };
}
