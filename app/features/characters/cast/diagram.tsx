import { clsx } from 'clsx';
import { useId, type CSSProperties, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { imageSource } from '#domain/base/images.ts';
import type { Relationship } from '#domain/novels/cast.ts';
import { layOut, type Point } from '#domain/novels/diagram.ts';
import type { Member } from './types.ts';

/** Beyond either, labels would cover each other, and a thread shows its number in the list instead. */
const labelled = { members: 5, ties: 6 };

export function Diagram({ members, ties }: { members: Member[]; ties: Relationship[] }): ReactElement {
  const { t } = useTranslation('cast');
  const arrowId = useId();
  const { width, height, radius, faces, threads } = layOut(
    members.map(({ id }) => id),
    ties,
  );
  const hasLabels = members.length <= labelled.members && ties.length <= labelled.ties;
  const at = ({ x, y }: Point): CSSProperties => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
  });
  return (
    <div role="img" aria-label={t('ties.diagram')} className="rounded-card bg-fill py-3">
      <div className="relative mx-auto max-w-lg">
        <svg
          viewBox={`0 0 ${width} ${height}`}
          fill="none"
          className="w-full stroke-thread"
          strokeWidth={1.6}
          strokeLinecap="round"
        >
          <marker
            id={arrowId}
            viewBox="0 0 8 8"
            refX={6}
            refY={4}
            markerWidth={7}
            markerHeight={7}
            orient="auto"
          >
            <path d="M1 1L6 4L1 7" strokeWidth={1.2} strokeLinejoin="round" />
          </marker>
          {threads.map(({ start, bend, end }, index) => (
            <path
              key={index}
              d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`}
              markerEnd={ties[index]?.isMutual ? undefined : `url(#${arrowId})`}
            />
          ))}
        </svg>
        {faces.map((face, index) => {
          const { id, name = '', portrait = null } = members[index] ?? {};
          return (
            <span
              key={id}
              style={{ ...at(face), width: `${(200 * radius) / width}%` }}
              className="absolute aspect-square -translate-1/2"
            >
              <Avatar
                name={name}
                {...imageSource(portrait, 80)}
                className="absolute size-full! ring-2 ring-surface"
              />
              <span
                className={clsx(
                  'absolute left-1/2 max-w-[190%] -translate-x-1/2 truncate rounded-badge bg-fill px-1 type-badge leading-normal',
                  face.y < height / 2 ? 'bottom-full mb-0.5' : 'top-full mt-0.5',
                )}
              >
                {name}
              </span>
            </span>
          );
        })}
        {threads.map(({ mark }, index) => (
          <span
            key={index}
            style={at(mark)}
            className={clsx(
              'absolute -translate-1/2 truncate rounded-pill bg-surface text-center type-badge text-accent-text shadow-1',
              hasLabels ? 'max-w-[30%] px-2 py-1' : 'size-5 leading-5',
            )}
          >
            {hasLabels ? ties[index]?.label : index + 1}
          </span>
        ))}
      </div>
    </div>
  );
}
