import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Avatar } from '#app/ui/avatar.tsx';
import { Link } from '#app/ui/link.tsx';
import { authorPath } from '#domain/novels/reading/paths.ts';

export function AuthorRow({
  author,
  note,
}: {
  author: { username: string; name: string };
  note: string;
}): ReactElement {
  return (
    <Link
      to={authorPath(author.username)}
      className="flex items-center gap-3 rounded-card border p-4 hover:bg-fill"
    >
      <Avatar name={author.name} />
      <span className="min-w-0 flex-1">
        <span className="block truncate type-label">{author.name}</span>
        <span className="block truncate type-small text-text-3">{note}</span>
      </span>
      <ChevronRight size={18} className="text-text-3" />
    </Link>
  );
}
