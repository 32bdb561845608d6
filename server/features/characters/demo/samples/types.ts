import type { CharacterSheet } from '#domain/characters/sheet.ts';
import type { Gender } from '#domain/characters/vocabulary.ts';

export interface SampleCharacter {
  slug: string;
  name: string;
  age: number;
  gender: Gender;
  sheet: CharacterSheet;
}
