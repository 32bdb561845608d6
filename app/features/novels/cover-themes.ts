import {
  Building2,
  Crown,
  Drama,
  Feather,
  Fingerprint,
  Flame,
  Flower2,
  Gamepad2,
  Ghost,
  Heart,
  Hourglass,
  Laugh,
  MoonStar,
  Orbit,
  Swords,
  Umbrella,
  Wine,
  type LucideIcon,
} from 'lucide-react';
import type { Genre } from '#domain/novels/vocabulary.ts';

const ink = 'rgb(255 255 255 / 0.16)';
const rings = `repeating-radial-gradient(circle at 70% 72%, transparent 0 11cqw, ${ink} 11.3cqw 11.6cqw, transparent 11.9cqw)`;
const rays = `repeating-conic-gradient(at 70% 72%, rgb(255 255 255 / 0.09) 0 6deg, transparent 6deg 14deg)`;
const dots = `radial-gradient(${ink} 0.7cqw, transparent 0.9cqw) 0 0 / 8cqw 8cqw`;
const rain = `repeating-linear-gradient(110deg, transparent 0 8cqw, ${ink} 8.3cqw 8.5cqw, transparent 8.8cqw)`;

interface CoverTheme {
  /** The class of its gradient. */
  background: string;
  pattern: string;
  icon: LucideIcon;
}

const coverThemes: Record<Genre, CoverTheme> = {
  romance: { background: 'bg-cover-romance', pattern: dots, icon: Heart },
  fantasy: { background: 'bg-cover-fantasy', pattern: rays, icon: Crown },
  modern: { background: 'bg-cover-modern', pattern: rain, icon: Building2 },
  'martial-arts': { background: 'bg-cover-martial-arts', pattern: rain, icon: Swords },
  mystery: { background: 'bg-cover-mystery', pattern: rings, icon: MoonStar },
  sf: { background: 'bg-cover-sf', pattern: rings, icon: Orbit },
  horror: { background: 'bg-cover-horror', pattern: rain, icon: Ghost },
  comedy: { background: 'bg-cover-comedy', pattern: dots, icon: Laugh },
  bl: { background: 'bg-cover-bl', pattern: rain, icon: Umbrella },
  gl: { background: 'bg-cover-gl', pattern: dots, icon: Flower2 },
  reincarnation: { background: 'bg-cover-reincarnation', pattern: rings, icon: Feather },
  adult: { background: 'bg-cover-adult', pattern: dots, icon: Wine },
  thriller: { background: 'bg-cover-thriller', pattern: rings, icon: Fingerprint },
  action: { background: 'bg-cover-action', pattern: rays, icon: Flame },
  drama: { background: 'bg-cover-drama', pattern: rays, icon: Drama },
  game: { background: 'bg-cover-game', pattern: dots, icon: Gamepad2 },
  regression: { background: 'bg-cover-regression', pattern: rays, icon: Hourglass },
  'romance-fantasy': { background: 'bg-cover-romance-fantasy', pattern: rays, icon: Flower2 },
  'modern-fantasy': { background: 'bg-cover-modern-fantasy', pattern: rings, icon: Building2 },
  'alternate-history': { background: 'bg-cover-alternate-history', pattern: rain, icon: Hourglass },
  sports: { background: 'bg-cover-sports', pattern: rays, icon: Flame },
  'light-novel': { background: 'bg-cover-light-novel', pattern: dots, icon: Feather },
};

export function themeOf(novel: { coverTheme: Genre | null; genres: readonly Genre[] }): CoverTheme {
  return coverThemes[novel.coverTheme ?? novel.genres[0] ?? 'drama'];
}
