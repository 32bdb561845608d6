import {
  Bold,
  Italic,
  Quote,
  Redo2,
  RemoveFormatting,
  Search,
  TextAlignCenter,
  TextAlignEnd,
  TextAlignStart,
  Underline,
  Undo2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Editor } from 'slate';
import { ReactEditor, useSlateSelector, useSlateStatic } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { toast } from '#app/ui/toast.ts';
import { QuietSelect } from '#app/ui/select.tsx';
import { fonts, type Alignment, type Marks } from '#domain/novels/document.ts';
import { PageTool } from '../ai/ai-bar.tsx';
import {
  catchUpSelection,
  clearFormatting,
  currentBlock,
  hasSelectedText,
  setAlignment,
  setFont,
  toggleEmphasis,
  toggleQuote,
} from './commands.ts';
import { ImageTool } from './image-tool.tsx';
import { Tool } from './tool.tsx';

const emphases = [
  ['bold', Bold],
  ['italic', Italic],
  ['underline', Underline],
] as const;
const alignments = [
  [undefined, TextAlignStart],
  ['center', TextAlignCenter],
  ['right', TextAlignEnd],
] as const;
const divider = <span className="mx-1 h-5 shrink-0 border-l" />;

interface Formatting extends Marks {
  align?: Alignment;
  isQuote: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

function formattingOf(editor: Editor): Formatting {
  const block = currentBlock(editor);
  return {
    ...Editor.marks(editor),
    align: block?.type === 'image' ? undefined : block?.align,
    isQuote: block?.type === 'quote',
    canUndo: editor.history.undos.length > 0,
    canRedo: editor.history.redos.length > 0,
  };
}

const looksSame = (a: Formatting | null, b: Formatting): boolean => JSON.stringify(a) === JSON.stringify(b);

function isSelectionOutside(editor: Editor): boolean {
  const selection = getSelection();
  return Boolean(
    selection?.anchorNode && selection.toString() && !ReactEditor.hasDOMNode(editor, selection.anchorNode),
  );
}

interface ToolbarProps {
  novelId: string;
  formId: string;
  onFind: () => void;
}

export function Toolbar({ novelId, formId, onFind }: ToolbarProps): ReactElement {
  const { t } = useTranslation('editor');
  const editor = useSlateStatic();
  const state = useSlateSelector(formattingOf, looksSame);

  const catchUp = (): void => catchUpSelection(editor);

  function format(command: () => void): void {
    if (isSelectionOutside(editor)) return toast.error(t('alerts.outside'));
    if (!editor.selection) return toast.error(t('alerts.selectText'));
    command();
    ReactEditor.focus(editor);
  }

  function formatSelection(kind: 'font' | 'clear', command: () => void): void {
    if (!isSelectionOutside(editor) && !hasSelectedText(editor))
      return toast.error(t(kind === 'font' ? 'alerts.selectForFont' : 'alerts.selectText'));
    try {
      format(command);
    } catch {
      toast.error(t(`alerts.${kind}Failed`));
    }
  }

  function requirePosition(event: { preventDefault: () => void }): void {
    if (editor.selection) return;
    event.preventDefault();
    toast.error(t('alerts.choosePosition'));
  }

  return (
    <div
      role="group"
      aria-label={t('tools.label')}
      onClickCapture={catchUp}
      onChangeCapture={catchUp}
      className="flex h-full items-center justify-center-safe overflow-x-auto px-2"
    >
      <Tool icon={Undo2} label={t('tools.undo')} disabled={!state.canUndo} onClick={() => editor.undo()} />
      <Tool icon={Redo2} label={t('tools.redo')} disabled={!state.canRedo} onClick={() => editor.redo()} />
      {divider}
      <QuietSelect
        aria-label={t('tools.font')}
        value={state.font ?? ''}
        onChange={({ target }) =>
          formatSelection('font', () =>
            setFont(
              editor,
              fonts.find((font) => font === target.value),
            ),
          )
        }
        className="shrink-0 font-medium text-text-2"
      >
        <option value="">{t('fonts.default')}</option>
        {fonts.map((font) => (
          <option key={font} value={font}>
            {t(`fonts.${font}`)}
          </option>
        ))}
      </QuietSelect>
      {divider}
      {emphases.map(([mark, icon]) => (
        <Tool
          key={mark}
          icon={icon}
          label={t(`tools.${mark}`)}
          pressed={Boolean(state[mark])}
          onClick={() => format(() => toggleEmphasis(editor, mark))}
        />
      ))}
      {divider}
      {alignments.map(([align, icon]) => (
        <Tool
          key={align ?? 'left'}
          icon={icon}
          label={t(`tools.${align ?? 'left'}`)}
          pressed={state.align === align}
          onClick={() => format(() => setAlignment(editor, align))}
        />
      ))}
      {divider}
      <Tool
        icon={Quote}
        label={t('tools.quote')}
        pressed={state.isQuote}
        onClick={() => format(() => toggleQuote(editor))}
      />
      <Tool
        icon={RemoveFormatting}
        label={t('tools.clear')}
        onClick={() => formatSelection('clear', () => clearFormatting(editor))}
      />
      {divider}
      <ImageTool novelId={novelId} />
      <PageTool page="illustrate" formId={formId} onClick={requirePosition} />
      <PageTool page="illustrations" formId={formId} />
      <Tool icon={Search} label={t('find.title')} onClick={onFind} />
    </div>
  );
}
