export const htmlMarks = new Map<string, 'bold' | 'italic' | 'underline'>([
  ['b', 'bold'],
  ['strong', 'bold'],
  ['i', 'italic'],
  ['em', 'italic'],
  ['u', 'underline'],
]);
