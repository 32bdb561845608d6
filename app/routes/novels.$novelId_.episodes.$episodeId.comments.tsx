import { useLoaderData, useLocation, useNavigate, useSearchParams } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import { CommentList } from '#app/features/community/comments/comment-list.tsx';
import { changeComments, loadComments } from '#app/features/community/comments/comments.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Dialog } from '#app/ui/dialog.tsx';

export const handle: RouteHandle = { i18n: ['comments', 'audience'] };
export const loader = loadComments;
export const action = changeComments;

export default function EpisodeComments(): ReactElement {
  const { t } = useTranslation('comments');
  const comments = useLoaderData<typeof loader>();
  const navigate = useNavigate();
  const blockId = useSearchParams()[0].get('p');
  const [cameFromText] = useState(useLocation().state === 'reader');
  return (
    <Dialog
      title={t(blockId ? 'onParagraph' : 'onEpisode')}
      size="lg"
      closeTo={blockId ? `..#p-${blockId}` : '..#end'}
      onClose={cameFromText ? () => navigate(-1) : undefined}
    >
      <div id="contents" className="min-h-[50dvh] scroll-mt-24">
        <CommentList {...comments} />
      </div>
    </Dialog>
  );
}
