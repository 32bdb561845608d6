type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every value that is not an object, by its dotted path. A list counts as one value. */
export function leavesOf(tree: object, prefix = ''): [path: string, value: unknown][] {
  return Object.entries(tree).flatMap(([key, value]: [string, unknown]) =>
    isTree(value) ? leavesOf(value, `${prefix}${key}.`) : [[prefix + key, value] as [string, unknown]],
  );
}

export function valueAt(tree: unknown, path: string): unknown {
  return path.split('.').reduce((node, key) => (isTree(node) ? node[key] : undefined), tree);
}

/** A copy with one value set. The path is one of our own, never a user's. */
export function withValue<Value extends object>(tree: Value, path: string, value: unknown): Value {
  const [key = '', ...rest] = path.split('.');
  const child = (tree as Tree)[key];
  return {
    ...tree,
    [key]: rest.length === 0 ? value : withValue(isTree(child) ? child : {}, rest.join('.'), value),
  };
}

/** A text, or a list's items with `separator` between them. */
export function textAt(tree: unknown, path: string, separator = ', '): string {
  const value = valueAt(tree, path);
  if (Array.isArray(value)) return value.filter((item) => typeof item !== 'object').join(separator);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
