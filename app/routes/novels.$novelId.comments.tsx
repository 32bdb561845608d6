import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { CommentList } from '#app/features/community/comments/comment-list.tsx';
import { changeComments, loadComments } from '#app/features/community/comments/comments.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';

export const handle: RouteHandle = { i18n: ['audience'] };
export const loader = loadComments;
export const action = changeComments;

export default function NovelComments(): ReactElement {
  return (
    <div className="pt-6">
      <CommentList {...useLoaderData<typeof loader>()} />
    </div>
  );
}
