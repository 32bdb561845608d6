import type { Fields } from '#domain/base/drafts.ts';

/** Each step, with the fields that it asks for. */
export const steps = [
  {
    name: 'personality',
    fields: ['personality', 'secondaryPersonality', 'additionalTraits', 'quirks', 'trpgData'],
  },
  { name: 'basics', fields: ['name', 'age', 'gender'] },
  { name: 'relationship', fields: ['relationship', 'relationshipDetail'] },
  { name: 'appearance', fields: ['appearanceStyle', 'bodyType', 'overallImpression'] },
  { name: 'background', fields: ['occupation', 'backgroundStory'] },
  { name: 'speech', fields: ['speechPersonality', 'speechExamples'] },
  { name: 'completion', fields: ['whenFull'] },
] as const;

/** Steps are numbered from 1. */
export const lastStep = steps.length;

/** The wizard's fields as they were typed, with `mode` and the sliders. */
export type Draft = Fields;

export const blankDraft: Draft = {
  mode: 'beginner',
  personality: 'tsundere',
  age: '25',
  gender: 'female',
  relationship: 'friend',
};

export function toStep(value: string | null): number {
  return steps.map((_, index) => index + 1).find((step) => String(step) === value) ?? 1;
}

export function stepOf(path: string): number {
  const [name] = path.split('.');
  return steps.findIndex(({ fields }) => fields.some((field) => field === name)) + 1 || lastStep;
}

export const draftKey = 'character';

const controls = [
  'goto',
  'from',
  'intent',
  'live',
  'quote',
  'requestId',
  'retry',
  'draftOrigin',
  'draftVersion',
  'aside',
  'edition',
];

export function draftOf(fields: Fields): Draft {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !controls.includes(name)));
}

/** Whether a step has an input of this name. On the others, it travels as a hidden one. */
export function isAskedOn(step: number, name: string): boolean {
  return step === (name === 'mode' || name === 'family' || name.includes('.') ? 1 : stepOf(name));
}
