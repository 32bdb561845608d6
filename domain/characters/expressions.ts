/** The emotions that a character can have a picture for. At rest it shows its portrait. */
export const expressionNames = ['happy', 'sad', 'angry', 'surprised', 'love', 'curious'] as const;
export type Expression = (typeof expressionNames)[number];
export type Expressions<Value> = Partial<Record<Expression, Value>>;

/** In the order of `expressionNames`. */
export function entriesOf<Value>(expressions: Expressions<Value>): [Expression, Value][] {
  return expressionNames.flatMap((name): [Expression, Value][] => {
    const value = expressions[name];
    return value === undefined ? [] : [[name, value]];
  });
}
