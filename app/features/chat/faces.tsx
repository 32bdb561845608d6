import type { ReactElement } from 'react';
import { Avatar } from '#app/ui/avatar.tsx';
import { imageSource } from '#domain/base/images.ts';
import type { Partner } from './room.ts';

/** One face, or a group's first two overlapping. */
export function Faces({ faces }: { faces: Pick<Partner, 'name' | 'portrait'>[] }): ReactElement {
  const [first, second] = faces.map(({ name, portrait }) => ({ name, ...imageSource(portrait, 80) }));
  if (!second) return <Avatar name="" {...first} />;
  return (
    <span className="relative size-12 shrink-0">
      <Avatar name="" {...first} size="sm" className="absolute -top-0.5 -left-0.5 scale-90" />
      <Avatar
        {...second}
        size="sm"
        className="absolute -right-0.5 -bottom-0.5 scale-90 ring-2 ring-surface"
      />
    </span>
  );
}
