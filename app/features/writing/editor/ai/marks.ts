import { Editor, Range, Text, Transforms } from 'slate';
import type { Leaf, Marks } from '#domain/novels/document.ts';

const markNames = ['bold', 'italic', 'underline', 'font'] as const satisfies (keyof Marks)[];

/** The runs of text in a range, without their outer spaces. */
export function runsIn(editor: Editor, range: Range): Leaf[] {
  return [...Editor.nodes(editor, { at: range, match: Text.isText })].flatMap(([leaf, path]) => {
    const part = Range.intersection(range, Editor.range(editor, path));
    const text = part ? Editor.string(editor, part).trim() : '';
    return text ? [{ ...leaf, text }] : [];
  });
}

/** Only the marks that every one of the runs has. */
function sharedBy(runs: Leaf[]): Marks {
  const [first] = runs;
  return Object.fromEntries(
    markNames.map((name) => [
      name,
      runs.every((run) => run[name] === first?.[name]) ? first?.[name] : undefined,
    ]),
  );
}

/**
 * Formats new text, which lies in one leaf, like the `runs` that it replaced. What they all shared covers all of it,
 * and a run with more keeps that where its words are found again.
 */
export function carryMarks(editor: Editor, range: Range, runs: Leaf[]): void {
  const written = Editor.string(editor, range);
  const shared = sharedBy(runs);
  const stretches: { from: number; to: number; marks: Marks }[] = [];
  let done = 0;
  for (const run of runs.filter((leaf) => markNames.some((name) => leaf[name] !== shared[name]))) {
    const from = written.indexOf(run.text, done);
    if (from < 0) continue;
    const to = from + run.text.length;
    stretches.push({ from: done, to: from, marks: shared }, { from, to, marks: sharedBy([run]) });
    done = to;
  }
  stretches.push({ from: done, to: written.length, marks: shared });

  const { path, offset } = range.anchor;
  // From the last, since splitting a leaf leaves its first part where it was.
  for (const { from, to, marks } of stretches.reverse()) {
    const at = { anchor: { path, offset: offset + from }, focus: { path, offset: offset + to } };
    if (from < to) Transforms.setNodes(editor, marks, { at, match: Text.isText, split: true });
  }
}
