import { clsx } from 'clsx';
import { memo, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Transforms } from 'slate';
import {
  Editable,
  ReactEditor,
  useSelected,
  useSlateSelector,
  useSlateStatic,
  type RenderElementProps,
  type RenderLeafProps,
} from 'slate-react';
import { Illustration } from '#app/features/novels/illustration.tsx';
import { blockClass, blockGap, leafClass } from '#app/features/novels/text-style.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { TextField } from '#app/ui/text-field.tsx';
import { episodeLimits, type ImageBlock } from '#domain/novels/document.ts';
import { shortcutOf } from '../shortcuts.ts';
import { catchUpSelection, toggleEmphasis, type Emphasis } from './commands.ts';
import { blocksOf } from './create-editor.ts';

const emphasisKeys: Partial<Record<string, Emphasis>> = { b: 'bold', i: 'italic', u: 'underline' };
const cursorKey = /^(Arrow\w+|Home|End|PageUp|PageDown)$/;

function Picture({ block }: { block: ImageBlock }): ReactElement {
  const { t } = useTranslation('editor');
  const editor = useSlateStatic();
  const selected = useSelected();
  return (
    <div contentEditable={false} className={clsx('rounded-cover', selected && 'focus-ring')}>
      <Illustration block={block} scope="drafts" />
      {selected && (
        <TextField
          key={block.hash}
          label={t('image.alt')}
          hint={t('image.replaceHint')}
          defaultValue={block.alt}
          limit={episodeLimits.alt}
          onChange={({ target }) =>
            Transforms.setNodes(editor, { alt: target.value }, { at: ReactEditor.findPath(editor, block) })
          }
          className="p-3 font-sans"
        />
      )}
    </div>
  );
}

function renderElement({ attributes, element, children }: RenderElementProps): ReactElement {
  if (element.type === 'image')
    return (
      <figure {...attributes}>
        {children}
        <Picture block={element} />
      </figure>
    );
  const Tag = element.type === 'quote' ? 'blockquote' : 'p';
  return (
    <Tag {...attributes} className={blockClass(element)}>
      {children}
    </Tag>
  );
}

/** Real tags, so that the formatting survives a copy to another program. */
function renderLeaf({ attributes, leaf, children }: RenderLeafProps): ReactElement {
  let content = children as ReactNode;
  if (leaf.bold) content = <strong>{content}</strong>;
  if (leaf.italic) content = <em>{content}</em>;
  if (leaf.underline) content = <u>{content}</u>;
  return (
    <span {...attributes} className={leafClass(leaf)}>
      {content}
    </span>
  );
}

/** Outside the editable area, where an input method cannot trip over it. */
function Placeholder(): ReactElement | null {
  const { t } = useTranslation('editor');
  const isEmpty = useSlateSelector((editor) => {
    const [first, second] = blocksOf(editor);
    return !second && first !== undefined && editor.isEmpty(first);
  });
  return isEmpty ? (
    <p aria-hidden className="pointer-events-none absolute top-0 text-text-3 peer-focus:hidden">
      {t('bodyPlaceholder')}
    </p>
  ) : null;
}

/** Memoised, so that nothing around it, such as an autosave, renders it in the middle of a composition. */
export const RichText = memo(function RichText(): ReactElement {
  const { t } = useTranslation('editor');
  const editor = useSlateStatic();
  const cursorMoved = useRef(false);

  function onKeyDown(event: KeyboardEvent): void {
    // A busy page takes keys before Slate has seen the cursor move, and they would replace what was selected.
    if (cursorMoved.current) catchUpSelection(editor);
    cursorMoved.current = cursorKey.test(event.key) || shortcutOf(event) === 'a';

    const mark = emphasisKeys[shortcutOf(event) ?? ''];
    if (!mark) return;
    event.preventDefault();
    catchUpSelection(editor);
    toggleEmphasis(editor, mark);
  }

  return (
    <div className="relative">
      <Editable
        aria-label={t('body')}
        renderElement={renderElement}
        renderLeaf={renderLeaf}
        onKeyDown={onKeyDown}
        // Not a touch, after which Android's keyboard may hold text that Slate has yet to take.
        onPointerDown={({ pointerType }) => void (cursorMoved.current ||= pointerType === 'mouse')}
        className={clsx('peer min-h-[20lh]! outline-none group-has-data-incoming/text:min-h-0!', blockGap)}
      />
      <Placeholder />
    </div>
  );
});
