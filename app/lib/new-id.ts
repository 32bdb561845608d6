/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, as when a phone opens a laptop's server. */
export function newId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(32));
  let next = 0;
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', () =>
    ((digits[next++] ?? 0) % 16).toString(16),
  );
}
