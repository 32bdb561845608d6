/** A form's controls as they were typed. Controls that share a name are joined with commas. */
export type Fields = Record<string, string>;

/** One opening of a form or the editor, and how many changes it has made. It tells a retry from another tab. */
export interface Writer {
  id: string;
  sequence: number;
}

/** What a save says about where its text came from. */
export interface SaveOrigin {
  /** The version that these changes were made to. */
  baseVersion: number;
  writer?: Writer;
  /** The earlier opening whose unsaved text this one recovered. */
  continues?: Writer;
}

export const draftLimits = { perMember: 200, fields: 100, characters: 200_000, listed: 10 } as const;

/** A request that arrives after a later one of the same writer. */
export function isOvertaken(last: Writer | null, { writer }: SaveOrigin): boolean {
  return writer !== undefined && last?.id === writer.id && writer.sequence <= last.sequence;
}

/** The last save was this text's own past, so a stale base only means that its answer was lost on the way. */
export function followsOwn(last: Writer | null, { writer, continues }: SaveOrigin): boolean {
  return [writer, continues].some((own) => own && last?.id === own.id && last.sequence <= own.sequence);
}

export function fieldsOf(form: Iterable<[string, FormDataEntryValue]>): Fields {
  const fields = new Map<string, string>();
  for (const [name, value] of form) {
    if (typeof value !== 'string' || /password/i.test(name)) continue;
    const text = value.replaceAll('\r\n', '\n');
    fields.set(name, fields.has(name) ? `${fields.get(name)},${text}` : text);
  }
  return Object.fromEntries(fields);
}
