import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from '#app/ui/link.tsx';

/** Names the novel that a chat's characters come from, and leads there if the user can open it. */
export function SourceNovel({ to, children }: { to: string | undefined; children: string }): ReactElement {
  const content = (
    <>
      <BookOpen size={16} />
      <span className="truncate">{children}</span>
    </>
  );
  const style = 'flex min-h-touch items-center gap-2 rounded-control bg-fill px-3 text-sm text-text-2';
  return to ? (
    <Link to={to} className={`${style} hover:underline`}>
      {content}
    </Link>
  ) : (
    <p className={style}>{content}</p>
  );
}
