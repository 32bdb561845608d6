import type { ShapedLine } from './contents.ts';
import { headingShape, opensSideStories } from './heading-shape.ts';

function headed(line: ShapedLine, text: string, level = line.level): ShapedLine {
  return { ...line, text, level, children: [{ text }], shape: headingShape(text) ?? line.shape };
}

/**
 * Makes one heading of a label and the heading under it: 제1화 and its title, or 외전 and the 1화 that starts again.
 * Those side stories all take the label, so that they are not mistaken for the first episodes come again.
 */
export function joinLabels(lines: ShapedLine[]): ShapedLine[] {
  const joined: ShapedLine[] = [];
  let side: { label: string; unit: string; next: number } | undefined;
  for (const line of lines) {
    const above = joined.at(-1);
    const { shape, level } = line;
    if (above?.shape && shape?.number !== undefined && opensSideStories(above.shape) && shape.number <= 1) {
      side = { label: above.shape.unit, unit: shape.unit, next: shape.number };
      joined.pop();
    }
    const isTitle = !shape && level !== undefined && level <= (above?.level ?? level);
    if (side && shape?.unit === side.unit && shape.number === side.next) {
      side.next++;
      const text = line.text.includes(side.label) ? line.text : `${side.label} ${line.text}`;
      joined.push({
        ...headed(line, text),
        shape: { ...shape, unit: side.label, key: `${side.label} ${shape.key}` },
      });
    } else if (above?.shape?.isBare && above.shape.confidence === 'sure' && isTitle) {
      joined[joined.length - 1] = headed(above, `${above.text} ${line.text}`, above.level ?? level);
    } else joined.push(line);
  }
  return joined;
}
