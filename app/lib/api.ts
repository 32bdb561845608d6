export type { RouterInputs as Inputs, RouterOutputs as Outputs } from '#server/router.ts';
