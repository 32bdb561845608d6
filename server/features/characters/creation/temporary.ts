import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import type { novels } from '#db/schema/novels/novels.ts';
import { creationInput, type CreationInput } from '#domain/characters/creation.ts';
import type { Concept } from '#domain/characters/generated.ts';
import { creationLimits } from '#domain/characters/limits.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { characterLimits } from '#domain/characters/vocabulary.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { makeTextsSafe } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { addCharacter } from '../add.ts';
import { blankSheet } from '../blank-sheet.ts';

type Novel = typeof novels.$inferSelect;

/** As if a user had typed it into the wizard. Undefined when the wizard would refuse it. */
function briefOf(suggested: Concept): CreationInput | undefined {
  const { name, age, occupation, traits, story, speech, looks } = makeTextsSafe(suggested.age, suggested);
  const cut = (text: string, { max }: { max: number }): string => truncate(cleanText(text), max);
  return creationInput.safeParse({
    ...{ age, gender: suggested.gender, personality: suggested.personality },
    name: cut(name, characterLimits.name),
    occupation: cut(occupation, creationLimits.occupation),
    additionalTraits: traits
      .slice(0, creationLimits.list.items)
      .map((trait) => cut(trait, creationLimits.list.item)),
    backgroundStory: cut(story, creationLimits.backgroundStory),
    speechPersonality: cut(speech, creationLimits.speechPersonality),
    overallImpression: cut(looks, creationLimits.overallImpression),
  }).data;
}

/** A sheet with only what the brief says. */
export function outlineOf(brief: CreationInput): CharacterSheet {
  const { personality, appearance, background, speech, relationships } = blankSheet;
  return {
    ...blankSheet,
    personality: { ...personality, primary: brief.personality, traits: brief.additionalTraits },
    appearance: { ...appearance, description: brief.overallImpression },
    background: { ...background, story: brief.backgroundStory, occupation: brief.occupation },
    speech: { ...speech, style: brief.speechPersonality },
    relationships: { ...relationships, type: brief.relationship },
  };
}

/**
 * The label of a character that came from this novel. An unpublished or adult-rated title is for its owner alone, and
 * so is one under a pen name, since a character names its creator.
 */
export function sourceLabelOf(novel: Novel): typeof characters.$inferSelect.sourceNovel {
  const { id, title, firstPublishedAt, ageRating, hiddenReason, penName } = novel;
  const isOpen = firstPublishedAt !== null && hiddenReason === null && ageRating !== 'adult';
  return { id, title, isPublic: isOpen && penName === null };
}

/** Stores a suggestion for a novel. False when it was unusable. */
export async function addTemporary(ctx: UserContext, novel: Novel, suggested: Concept): Promise<boolean> {
  const brief = briefOf(suggested);
  if (!brief) return false;
  const { name, age, gender } = brief;
  await addCharacter(
    ctx,
    {
      ...{ ownerId: ctx.user.id, name, age, gender, brief, sheet: outlineOf(brief), locale: novel.locale },
      ...{ sourceNovel: sourceLabelOf(novel), isTemporary: true, isActive: false },
    },
    null,
  );
  return true;
}

/** Drops suggestions that were never kept. */
export async function dropSuggestions({ db, clock }: Services, which: SQL): Promise<void> {
  await db
    .update(characters)
    .set({ deletedAt: clock.now() })
    .where(and(which, eq(characters.isTemporary, true), isNull(characters.deletedAt)));
}
