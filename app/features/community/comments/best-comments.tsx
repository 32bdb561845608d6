import { ThumbsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { CommentText, type Comment } from './comment-text.tsx';

export function BestComments({ items }: { items: Comment[] }): ReactElement {
  const { t } = useTranslation('comments');
  const format = useFormat();
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="mb-1 type-h3">{t('best')}</h2>
      {items.map((comment) => (
        <div key={comment.id} className="rounded-card bg-fill p-4 [&_p]:line-clamp-5">
          <CommentText comment={comment} />
          <div className="mt-2 flex items-center gap-1 type-small text-text-3">
            <span className="mr-auto truncate">{comment.writer?.name}</span>
            <ThumbsUp size={13} role="img" aria-label={t('like')} />
            {format.count(comment.likeCount)}
          </div>
        </div>
      ))}
    </section>
  );
}
