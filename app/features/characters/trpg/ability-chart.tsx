import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { gradeOf } from '#domain/characters/sliders.ts';
import type { TrpgData } from '#domain/characters/trpg.ts';
import { abilities } from '#domain/characters/vocabulary.ts';

function pointAt(index: number, radius: number): [x: number, y: number] {
  const angle = (index / abilities.length) * 2 * Math.PI;
  return [Math.round(Math.sin(angle) * radius), Math.round(-Math.cos(angle) * radius)];
}

const outline = (radii: number[]): string =>
  radii.map((radius, index) => pointAt(index, radius).join()).join(' ');

export function AbilityChart({ stats }: { stats: TrpgData['stats'] }): ReactElement {
  const { t } = useTranslation('profile');
  const summary = abilities
    .map((name) => `${t(`ability.${name}`)} ${stats[name]} (${gradeOf(stats[name])})`)
    .join(', ');
  return (
    <svg role="img" aria-label={summary} viewBox="-185 -150 370 300" className="mx-auto w-full max-w-md">
      {[25, 50, 75, 100].map((ring) => (
        <polygon
          key={ring}
          points={outline(abilities.map(() => ring))}
          className="fill-none stroke-fill-strong"
        />
      ))}
      <polygon
        points={outline(abilities.map((name) => stats[name]))}
        strokeWidth={2}
        strokeLinejoin="round"
        className="fill-accent/20 stroke-accent"
      />
      {abilities.map((name, index) => {
        const [x, y] = pointAt(index, 128);
        return (
          <text key={name} x={x * 1.1} y={y} textAnchor="middle" fontSize={13} className="fill-text-2">
            {t(`ability.${name}`)}
            <tspan
              x={x * 1.1}
              dy={15}
              className="fill-text font-bold"
            >{`${gradeOf(stats[name])} ${stats[name]}`}</tspan>
          </text>
        );
      })}
    </svg>
  );
}
