import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';

export type Comment = Outputs['comments']['list']['items'][number]['replies'][number];

export function CommentText({ comment }: { comment: Comment }): ReactElement {
  const { t } = useTranslation('comments');
  if (!comment.writer) return <p className="text-text-3">{t('deleted')}</p>;
  const text = <p className="whitespace-pre-wrap">{comment.content}</p>;
  if (comment.isHidden)
    return (
      <div className="grid grid-cols-1 gap-2 text-text-3">
        {comment.isMine ? text : t('hidden')}
        <HiddenNotice reason={comment.hiddenReason} />
      </div>
    );
  if (!comment.hasSpoiler && !comment.isMuted) return text;
  return (
    <details className="group" suppressHydrationWarning>
      <summary className="flex min-h-touch list-none items-center gap-2 rounded-control bg-fill px-3 text-sm text-text-2 group-open:mb-2">
        <EyeOff size={16} />
        {t(comment.isMuted ? 'mutedCover' : 'spoiler.cover')}
        <span className="ml-auto shrink-0 font-semibold group-open:hidden">{t('spoiler.show')}</span>
      </summary>
      {text}
    </details>
  );
}
