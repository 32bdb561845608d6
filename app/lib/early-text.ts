const typed = new Map<HTMLTextAreaElement, string>();

function note(): void {
  for (const area of document.querySelectorAll('textarea'))
    if (area.value !== area.defaultValue || typed.has(area)) typed.set(area, area.value);
}

/** Hydration resets a text area that came with text in it, and would undo what was typed before the scripts arrived. */
export function noteEarlyText(): void {
  note();
  document.addEventListener('input', note);
}

/** Call it as hydration commits. */
export function restoreEarlyText(): void {
  document.removeEventListener('input', note);
  for (const [area, text] of typed) if (area.value !== text) area.value = text;
  typed.clear();
}
