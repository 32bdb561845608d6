import type { GeneratedSheet } from '#domain/characters/generated.ts';
import { sheetLimits } from '#domain/characters/limits.ts';
import { characterSheet, type CharacterSheet } from '#domain/characters/sheet.ts';
import type { TextLimits } from '#domain/schemas.ts';
import { cleanText, truncate } from '#domain/text.ts';

function cutTo({ max }: TextLimits): (text: string) => string {
  return (text) => truncate(cleanText(text).trim(), max);
}

function cutListTo({ items, item }: { items: number; item: TextLimits }): (texts: string[]) => string[] {
  return (texts) => [...new Set(texts.map(cutTo(item)).filter(Boolean))].slice(0, items);
}

const fact = cutTo(sheetLimits.fact);
const note = cutTo(sheetLimits.note);
const passage = cutTo(sheetLimits.passage);
const list = cutListTo(sheetLimits.list);

/** Cuts a wordy answer down to the sheet's limits, rather than failing a creation over it. */
export function fitToLimits(sheet: GeneratedSheet): GeneratedSheet {
  const { personality, appearance, preferences, background, speech, relationships } = sheet;
  const { details } = appearance;
  const { favorites } = preferences;
  return {
    tagline: cutTo(sheetLimits.tagline)(sheet.tagline),
    greeting: cutTo(sheetLimits.greeting)(sheet.greeting),
    lifeStage: fact(sheet.lifeStage),
    personality: {
      description: passage(personality.description),
      traits: list(personality.traits),
      quirks: list(personality.quirks),
    },
    appearance: {
      description: passage(appearance.description),
      style: note(appearance.style),
      details: {
        height: fact(details.height),
        bodyType: fact(details.bodyType),
        hairColor: fact(details.hairColor),
        eyeColor: fact(details.eyeColor),
        skinTone: fact(details.skinTone),
        distinguishingFeatures: list(details.distinguishingFeatures),
      },
    },
    preferences: {
      likes: list(preferences.likes),
      dislikes: list(preferences.dislikes),
      hobbies: list(preferences.hobbies),
      favorites: {
        food: fact(favorites.food),
        color: fact(favorites.color),
        music: fact(favorites.music),
        season: fact(favorites.season),
      },
    },
    background: {
      story: passage(background.story),
      occupation: fact(background.occupation),
      education: note(background.education),
      family: note(background.family),
      trauma: note(background.trauma),
      goals: list(background.goals),
      fears: list(background.fears),
    },
    speech: {
      style: note(speech.style),
      voiceTone: note(speech.voiceTone),
      examples: cutListTo(sheetLimits.examples)(speech.examples),
      catchphrases: list(speech.catchphrases),
    },
    relationships: {
      withUser: note(relationships.withUser),
      attitude: relationships.attitude,
      history: passage(relationships.history),
    },
  };
}

/** The same for a whole sheet, as from a translation or a file. */
export function fitSheet(sheet: CharacterSheet): CharacterSheet {
  const fitted = fitToLimits(sheet);
  return characterSheet.parse({
    ...fitted,
    personality: { ...sheet.personality, ...fitted.personality },
    relationships: { ...sheet.relationships, ...fitted.relationships },
  });
}
