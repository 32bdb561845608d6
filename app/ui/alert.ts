/** An error can take the focus. Without JavaScript, the browser itself goes to the page's first one. */
export const alertProps = { role: 'alert', tabIndex: -1, autoFocus: true };
