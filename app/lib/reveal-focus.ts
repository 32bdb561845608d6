/** In a row that scrolls sideways, a browser leaves a focused control cut off if any of it shows. */
export function revealFocusInRows(): void {
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches('.overflow-x-auto :focus-visible'))
      target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
