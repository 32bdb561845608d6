import { isMinor } from '#domain/base/safety.ts';

export { isMinor };

export interface Ages {
  characterAge: number;
  userAge: number;
}

export function romanceAllowed({ characterAge, userAge }: Ages): boolean {
  return !isMinor(characterAge) && !isMinor(userAge);
}
