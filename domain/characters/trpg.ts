import { z } from 'zod';
import { trpgLimits } from './limits.ts';
import { abilities, behaviorTraits, dialogueTraits } from './vocabulary.ts';

type Slider = z.ZodDefault<z.ZodInt>;

function sliders<Name extends string>(
  names: readonly Name[],
  { min, max, neutral }: { min: number; max: number; neutral: number },
): z.ZodObject<Record<Name, Slider>> {
  const slider = z.int().min(min).max(max).default(neutral);
  return z.object(Object.fromEntries(names.map((name) => [name, slider])) as Record<Name, Slider>);
}

/** A slider that is left out rests in the middle. */
export const trpgData = z.object({
  behaviorTraits: sliders(behaviorTraits, trpgLimits.trait),
  dialogueStyle: sliders(dialogueTraits, trpgLimits.trait),
  stats: sliders(abilities, trpgLimits.ability),
});
export type TrpgData = z.infer<typeof trpgData>;
