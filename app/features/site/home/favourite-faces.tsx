import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Link } from '#app/ui/link.tsx';
import { imageSource } from '#domain/base/images.ts';

/** Each face leads straight into its chat. */
export function FavouriteFaces({ items }: { items: Outputs['characters']['favourites'] }): ReactElement {
  return (
    <ul className="-mx-gutter flex gap-2 overflow-x-auto px-3 py-1">
      {items.map(({ id, name, portrait }) => (
        <li key={id} className="shrink-0">
          <Link
            to={`/chat/${id}`}
            className="grid w-28 justify-items-center gap-2 rounded-card p-2 hover:bg-fill"
          >
            <Avatar name={name} size="xl" {...imageSource(portrait, 160)} />
            <span className="max-w-full truncate type-label">{name}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
