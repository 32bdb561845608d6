import type { CharacterSheet } from '#domain/characters/sheet.ts';

export const blankSheet: CharacterSheet = {
  tagline: '',
  greeting: '',
  lifeStage: '',
  personality: {
    primary: 'custom',
    secondary: null,
    description: '',
    traits: [],
    quirks: [],
    trpgData: null,
  },
  appearance: {
    description: '',
    style: '',
    details: {
      height: '',
      bodyType: '',
      hairColor: '',
      eyeColor: '',
      skinTone: '',
      distinguishingFeatures: [],
    },
  },
  preferences: {
    likes: [],
    dislikes: [],
    hobbies: [],
    favorites: { food: '', color: '', music: '', season: '' },
  },
  background: { story: '', occupation: '', education: '', family: '', trauma: '', goals: [], fears: [] },
  speech: { style: '', voiceTone: '', examples: [], catchphrases: [] },
  relationships: { type: 'friend', withUser: '', attitude: 'friendly', history: '' },
};
