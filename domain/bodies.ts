export const megabyte = 1024 * 1024;

/** What a request may carry. Each is above what the inputs take, so that an input past its limit gets its own message. */
export const bodyLimits = {
  /** For a procedure that states no limit of its own. */
  usualBytes: megabyte,
  guestBytes: 2 * megabyte,
  /** An episode or a card's texts, however they are escaped. Also a page's form without files. */
  longTextBytes: 8 * megabyte,
  /** A page's form with files. */
  formBytes: 100 * megabyte,
} as const;

/** For the parser of forms. The body's declared size has been checked by then. */
export const formLimits = {
  maxParts: 10_000,
  maxFiles: 100,
  maxFileSize: bodyLimits.formBytes,
  maxTotalSize: bodyLimits.formBytes,
} as const;

function isFile(value: unknown): value is { name?: string; content: Uint8Array<ArrayBuffer> | Blob } {
  const { content } = Object(value) as { content?: unknown };
  return content instanceof Uint8Array || content instanceof Blob;
}

/** A procedure's input as an upload: each file is a part under its own name, and the rest is JSON under `input`. */
export function asUpload(input: unknown): FormData | undefined {
  const form = new FormData();
  const rest = Object.entries(Object(input) as object).filter(([key, value]) => {
    if (isFile(value)) form.append(key, new Blob([value.content]), value.name || 'file');
    return !isFile(value);
  });
  if ([...form].length === 0) return undefined;
  form.append('input', JSON.stringify(Object.fromEntries(rest)));
  return form;
}
