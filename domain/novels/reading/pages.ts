/** A line of text, a picture or a card: something that a page's edge must not cut. In pixels down the document. */
export interface Box {
  top: number;
  bottom: number;
}

/** The start of whatever stands at `y`, or `y` itself between two boxes and inside one that no page could hold. */
export function edgeAt(boxes: Box[], y: number, height: number): number {
  const cut = boxes.find(({ top, bottom }) => top < y && y < bottom && bottom - top <= height);
  return cut ? cut.top : y;
}

/** Where the page after the one at `top` starts. Null on the last page. */
export function nextPage(boxes: Box[], top: number, height: number): number | null {
  const first = boxes.find(({ bottom }) => bottom > top + height);
  if (!first) return null;
  return first.top > top && first.bottom - first.top <= height ? first.top : top + height;
}

/** Where the page before starts, so that it ends at `top`. Null on the first page. */
export function previousPage(boxes: Box[], top: number, height: number): number | null {
  const start = boxes[0]?.top ?? top;
  if (top <= start + 1) return null;
  const first = boxes.find((box) => box.top >= top - height && box.top < top - 1);
  return first ? first.top : Math.max(start, top - height);
}

/** Pages are counted outwards from the one that is open, so that no change of size or mode moves the reader's line. */
export function pageNumbers(boxes: Box[], top: number, height: number): { page: number; pages: number } {
  function count(step: typeof nextPage): number {
    let steps = 0;
    for (let at = step(boxes, top, height); at !== null; at = step(boxes, at, height)) steps += 1;
    return steps;
  }
  const page = count(previousPage) + 1;
  return { page, pages: page + count(nextPage) };
}
