/** Takes a new value at each sign-out. It names nobody, and scripts may read it. */
export const signOutCookie = 'inyeon_signed_out';

const lastSignOut = (): string | undefined =>
  document.cookie.split('; ').find((pair) => pair.startsWith(`${signOutCookie}=`));

/**
 * A page that was loaded before a sign-out blanks itself and loads again, whether it is in another tab or comes out
 * of the back-forward cache. A session that merely ran out leaves it alone, so that its user can sign in and go on.
 */
export function leaveOnSignOut(): void {
  const atLoad = lastSignOut();
  function check(): void {
    if ((lastSignOut() ?? atLoad) === atLoad) return;
    document.body.style.display = 'none';
    location.reload();
  }
  // A sign-out ends in a new page, which wakes the others.
  const tabs = new BroadcastChannel(signOutCookie);
  tabs.onmessage = check;
  tabs.postMessage(null);
  window.addEventListener('pageshow', check);
  document.addEventListener('visibilitychange', () => !document.hidden && check());
}
