import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { useEffect, useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Point, Transforms, type Editor, type Range } from 'slate';
import { ReactEditor, useSlateSelector, useSlateStatic } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { toast } from '#app/ui/toast.ts';
import { blocksOf } from './create-editor.ts';
import { findAll, replaceMatches } from './find.ts';

const mostHighlights = 500;
const highlightStyles =
  '::highlight(found){background:var(--color-selection)}::highlight(current){background:var(--color-cash-coin);color:var(--color-on-cash-coin)}';

/** The browser paints these over the text. Marking it up instead would disturb a composition. */
function highlight(editor: Editor, name: string, ranges: Range[]): void {
  if (!('highlights' in CSS)) return;
  CSS.highlights.set(name, new Highlight(...ranges.map((range) => ReactEditor.toDOMRange(editor, range))));
}

function reveal(editor: Editor, match: Range | undefined): void {
  if (match)
    ReactEditor.toDOMRange(editor, match).startContainer.parentElement?.scrollIntoView({ block: 'center' });
}

export function FindBar({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('editor');
  const editor = useSlateStatic();
  const blocks = useSlateSelector(blocksOf, undefined, { deferred: true });
  const [query, setQuery] = useState('');
  const [replacement, setReplacement] = useState('');
  const [wanted, setWanted] = useState(0);
  const matches = useMemo(() => findAll(blocks, query), [blocks, query]);
  const position = wanted < matches.length ? wanted : 0;
  const current = matches[position];

  useEffect(() => {
    if (blocks !== editor.children) return;
    const first = Math.max(0, position - mostHighlights / 2);
    highlight(editor, 'found', matches.slice(first, first + mostHighlights));
    highlight(editor, 'current', matches.slice(position, position + 1));
    return () => ['found', 'current'].forEach((name) => highlight(editor, name, []));
  }, [editor, blocks, matches, position]);

  function goTo(index: number, among = matches): void {
    const next = (index + among.length) % among.length || 0;
    setWanted(next);
    reveal(editor, among[next]);
  }

  function replaceCurrent(): void {
    if (!current) return;
    const end = editor.pointRef(current.focus);
    replaceMatches(editor, [current], replacement);
    const from = end.unref() ?? current.anchor;
    const left = findAll(blocksOf(editor), query);
    const next = Math.max(
      0,
      left.findIndex(({ anchor }) => !Point.isBefore(anchor, from)),
    );
    requestAnimationFrame(() => goTo(next, left));
  }

  function replaceAll(): void {
    replaceMatches(editor, matches, replacement);
    toast.success(t('find.replaced', { count: matches.length }));
  }

  function close(): void {
    if (current) Transforms.select(editor, current);
    onClose();
    ReactEditor.focus(editor);
  }

  function onEnter(run: (event: KeyboardEvent) => void): (event: KeyboardEvent) => void {
    return (event) => {
      if (event.nativeEvent.isComposing || event.keyCode === 229) return;
      if (event.key === 'Enter') run(event);
      if (event.key === 'Escape') close();
    };
  }

  const field = { hideLabel: true, className: 'min-w-0 flex-1' };
  return (
    <div
      role="search"
      aria-label={t('find.title')}
      className="grid gap-x-4 gap-y-2 border-b bg-canvas px-3 py-2 md:grid-cols-2"
    >
      <style>{highlightStyles}</style>
      <div className="flex items-center">
        <TextField
          {...field}
          autoFocus
          label={t('find.query')}
          placeholder={t('find.query')}
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            goTo(0, findAll(blocks, target.value));
          }}
          onKeyDown={onEnter(({ shiftKey }) => goTo(position + (shiftKey ? -1 : 1)))}
        />
        <output className="min-w-14 px-2 text-center type-small text-text-2 tabular-nums">
          {current ? position + 1 : 0}/{matches.length}
        </output>
        <IconButton icon={ChevronUp} label={t('find.previous')} onClick={() => goTo(position - 1)} />
        <IconButton icon={ChevronDown} label={t('find.next')} onClick={() => goTo(position + 1)} />
        <IconButton icon={X} label={t('find.close')} onClick={close} />
      </div>
      <div className="flex items-center gap-1.5">
        <TextField
          {...field}
          label={t('find.replacement')}
          placeholder={t('find.replacement')}
          value={replacement}
          onChange={({ target }) => setReplacement(target.value)}
          onKeyDown={onEnter(replaceCurrent)}
        />
        <Button disabled={!current} onClick={replaceCurrent}>
          {t('find.replace')}
        </Button>
        <Button disabled={!current} onClick={replaceAll}>
          {t('find.replaceAll')}
        </Button>
      </div>
    </div>
  );
}
