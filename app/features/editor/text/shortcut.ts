type Keys = Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'key' | 'code'>;

/** The letter pressed with Ctrl or Cmd. On a Korean layout the B key says ㅠ, so its place counts instead. */
export function shortcutOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: Keys): string | undefined {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return undefined;
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}
