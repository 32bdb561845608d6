/** The most tokens that a character takes of a prompt. Its lore has a budget of its own. */
export const characterTokens = 8000;

export const budgetParts = [
  'basics',
  'people',
  'personality',
  'speech',
  'appearance',
  'background',
  'preferences',
  'relationships',
  'scenario',
  'examples',
  'secret',
] as const;
export type BudgetPart = (typeof budgetParts)[number];

const partsByField: Record<string, BudgetPart> = {
  name: 'basics',
  age: 'basics',
  gender: 'basics',
  tagline: 'basics',
  lifeStage: 'basics',
  story: 'people',
  nickname: 'scenario',
  styleWishes: 'scenario',
  system_prompt: 'scenario',
  post_history_instructions: 'scenario',
  mes_example: 'examples',
};

/** The part that a field of the sheet or the card counts towards, if it is in the budget at all. */
export function budgetPartOf(path: string): BudgetPart | undefined {
  const [first = ''] = path.split('.');
  return partsByField[first] ?? budgetParts.find((part) => part === first);
}
