export const targetAges = ['teen', 'twenties', 'thirties', 'all'] as const;
export type TargetAge = (typeof targetAges)[number];

/** 5 to 10 episodes, 20 to 50, over 50, and several seasons. */
export const projectLengths = ['short', 'medium', 'long', 'series'] as const;
export type ProjectLength = (typeof projectLengths)[number];

export const worldSections = [
  'background',
  'society',
  'culture',
  'special',
  'conflict',
  'possibilities',
] as const;
export type WorldSection = (typeof worldSections)[number];
/** Any section may be empty. */
export type World = Record<WorldSection, string>;

/** The creation flow, in order. */
export const setupSteps = ['plan', 'characters', 'world'] as const;
export type SetupStep = (typeof setupSteps)[number];

/** How far a project has come, in order. */
export const projectSteps = ['planning', 'characters', 'firstEpisode', 'inProgress', 'completed'] as const;
export type ProjectStep = (typeof projectSteps)[number];

export const projectTabs = ['all', 'active', 'completed'] as const;
export type ProjectTab = (typeof projectTabs)[number];

export const projectLimits = {
  projects: 100,
  goal: 1000,
  request: 500,
  worldSection: 1500,
  minCast: 2,
  suggestions: 3,
  freeRerunsPerDay: 10,
} as const;
