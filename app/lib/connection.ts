let answersAnyway = false;

function probe(): void {
  answersAnyway = false;
  if (navigator.onLine) return;
  fetch('/livez').then(
    () => (answersAnyway = true),
    () => undefined,
  );
}

/** A computer with no network still reaches a site that runs on it. */
export function watchConnection(): void {
  probe();
  window.addEventListener('offline', probe);
}

/** Remix answers a script that it cannot fetch by reloading into the browser's error page, so ask this first. */
export function isOffline(): boolean {
  return !import.meta.env.SSR && !navigator.onLine && !answersAnyway;
}
