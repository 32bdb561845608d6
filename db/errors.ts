// The driver's own codes, the system's, and PostgreSQL's for a lost connection, a shutdown and too many clients.
const awayCodes =
  /^(CONNECTION_(CLOSED|DESTROYED|ENDED)|CONNECT_TIMEOUT|E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT)|08...|57P0[123]|53300)$/;

/** Whether this error, or its cause, says that the database cannot be reached just now. */
export function isDatabaseAway(error: unknown): boolean {
  return (
    error instanceof Error &&
    (('code' in error && awayCodes.test(String(error.code))) || isDatabaseAway(error.cause))
  );
}
