import { adultAge } from '#domain/base/safety.ts';

export interface Ages {
  characterAge: number;
  userAge: number;
}

export function isMinor(age: number): boolean {
  return age < adultAge;
}

export function romanceAllowed({ characterAge, userAge }: Ages): boolean {
  return !isMinor(characterAge) && !isMinor(userAge);
}
