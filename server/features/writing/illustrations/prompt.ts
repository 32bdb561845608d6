import { z } from 'zod';
import { truncate } from '#domain/text.ts';
import { generateValue, type Progress } from '#server/features/ai/index.ts';
import {
  asData,
  isDrawable,
  isProseAllowed,
  safeImagePrompt,
  storyRules,
  youngestIn,
} from '#server/features/base/index.ts';
import { allowed } from '#server/features/bible/index.ts';
import type { CastMember } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Order, Subject } from './order.ts';

const episodeLength = 10_000;
const sceneLength = 600;
const detailLength = 150;

const framings: Record<Order['use'], string> = {
  episode: 'A wide scene from a web novel',
  cover: 'An upright web novel cover, with the figures large and centred',
};

/** An image model cannot read an episode, so the fast model picks one moment from it. */
export async function chooseScene(
  ctx: UserContext,
  { wish }: Order,
  { members, episodeText, story }: Subject,
  { id, signal }: Progress,
): Promise<string> {
  const system = `Choose the most telling moment of this episode for a picture of the named characters, following the wish if there is one. Describe the place, the light, and each one's pose and expression, in two or three English sentences. Everyone is fully clothed.\n\n${storyRules(story)}`;
  const opening = allowed(truncate(episodeText, episodeLength));
  const text = [
    asData('episode', opening),
    asData('characters', members.map(({ name, age }) => `${name} (${age})`).join(', ')),
    asData('wish', wish),
  ].join('\n');
  const { scene } = await generateValue(ctx, 'novel-illustration', {
    prompt: { system, messages: [{ role: 'user', text }] },
    tier: 'fast',
    maxTokens: 600,
    signal,
    schema: z.object({ scene: z.string().min(1) }),
    about: { opening, names: members.map(({ name }) => name), seed: id },
  });
  return truncate(scene, sceneLength);
}

function describeMember({ name, age, gender, sheet }: CastMember, keeps: (fact: string) => boolean): string {
  const { style, details } = sheet.appearance;
  const facts = Object.entries({
    hair: details.hairColor,
    eyes: details.eyeColor,
    features: details.distinguishingFeatures.join(', '),
    clothes: style,
  })
    .flatMap(([label, fact]) => (fact ? `${label}: ${truncate(fact, detailLength)}` : []))
    .filter(keeps);
  return `${name} (${[age, gender, ...facts].join('; ')}).`;
}

/** The youngest in the picture decides the rules for all of it. Throws when it must not be drawn. */
export function picturePrompt({ use, wish }: Order, { novel, members, story }: Subject, scene = ''): string {
  const age = youngestIn(`${wish}\n${scene}`, story);
  const keeps = (fact: string): boolean => isProseAllowed(fact, story) && isDrawable(age, fact);
  if (!isDrawable(age, scene)) throw new AppError('safety.outputWithheld');
  const pictured = members.filter(({ portraitHash }) => portraitHash !== null).map(({ name }) => name);
  const parts = [
    `${framings[use]} (${novel.genres.filter((genre) => genre !== 'adult').join(', ')}), as a polished Korean webtoon illustration with no lettering.`,
    ...members.map((member) => describeMember(member, keeps)),
    pictured.length > 0 && `The reference pictures show, in order: ${pictured.join(', ')}. Keep their faces.`,
    scene && `Scene: ${scene}`,
    wish && `Request: ${wish}.`,
  ];
  return safeImagePrompt({ age, description: parts.filter(Boolean).join(' ') });
}
