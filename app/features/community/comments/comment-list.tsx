import { useLocation, useSearchParams } from '@remix-run/react';
import { clsx } from 'clsx';
import { ArrowLeft, MessageCircle } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { toast } from '#app/ui/toast.ts';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { CommentForm } from './comment-form.tsx';
import { CommentItem } from './comment-item.tsx';

type Comments = Outputs['comments']['list'];

// Paging and sorting stay on one history entry, and leave the text behind them where it is.
const inPlace = { replace: true, preventScrollReset: true };

function Quote({ text, className }: { text: string | null; className?: string }): ReactElement {
  const { t } = useTranslation('comments');
  return (
    <blockquote
      className={clsx('border-l-2 border-line-strong pl-3 font-serif text-sm text-text-2', className)}
    >
      {text === null ? t('paragraphGone') : text || t('picture')}
    </blockquote>
  );
}

function Composer(): ReactElement {
  const { t } = useTranslation('comments');
  const { pathname, search } = useLocation();
  const viewer = useViewer();
  const [wasSignedIn] = useState(viewer !== null);
  const refused = useActionResult<Partial<Rejection>>();
  const login = (
    <ButtonLink to={`/login?redirectTo=${encodeURIComponent(pathname + search)}`} className="w-full">
      {t('signIn')}
    </ButtonLink>
  );

  // When the sign-in lapses, the form stays, and so does what was typed.
  return (
    <div className="grid gap-3">
      {(wasSignedIn || viewer || refused?.values?.form === 'post_') && (
        <CommentForm kind="post" onDone={() => toast.success(t('posted'))} />
      )}
      {!viewer && login}
    </div>
  );
}

/** Without JavaScript, a refused reply or edit may have no form left to show it in. */
function StrandedText({ items }: Pick<Comments, 'items'>): ReactElement | null {
  const { failure, values } = useActionResult<Partial<Rejection>>() ?? {};
  const commentId = values?.form?.split('_')[1];
  const hasForm =
    useViewer() &&
    items.flatMap((item) => [item, ...item.replies]).some(({ id, writer }) => writer && id === commentId);
  if (!failure || !commentId || hasForm) return null;
  return (
    <Notice tone="danger" title={failure.message} className="mb-4 whitespace-pre-wrap">
      {values?.content}
    </Notice>
  );
}

/** Comments with their forms, for a route that uses `loadComments` and `changeComments`. */
export function CommentList({ items, nextCursor, quote }: Comments): ReactElement {
  const { t } = useTranslation('comments');
  const [search] = useSearchParams();
  const linkTo = useSearchLink();
  const [inThread, onParagraph] = [search.has('thread'), search.has('p')];
  return (
    <div>
      {onParagraph && <Quote text={quote} className="mb-5" />}
      <StrandedText items={items} />
      {inThread ? (
        <ButtonLink to={linkTo({ thread: undefined })} icon={ArrowLeft} variant="quiet" {...inPlace}>
          {t('all')}
        </ButtonLink>
      ) : (
        <Composer />
      )}
      {items.length === 0 && <EmptyState icon={MessageCircle} title={t('empty')} className="py-10!" />}
      {items.length > 1 && (
        <p className="mt-3 -ml-2 flex">
          {(['newest', 'best'] as const).map((sort) => (
            <Link
              key={sort}
              to={linkTo({ sort })}
              {...inPlace}
              aria-current={(search.get('sort') ?? 'newest') === sort || undefined}
              className="flex min-h-touch items-center rounded-control px-2 text-sm text-text-3 aria-[current]:font-bold aria-[current]:text-text"
            >
              {t(`sorts.${sort}`)}
            </Link>
          ))}
        </p>
      )}
      <ul key={search.get('cursor')} className="divide-y">
        {items.map((comment) => (
          <li key={comment.id} className="py-1">
            {comment.blockId && !onParagraph && <Quote text={comment.quote} className="mt-4" />}
            <CommentItem key={String(comment.writer === null)} comment={comment} />
            <div className="pl-8 sm:pl-12">
              {!inThread && comment.replyCount > comment.replies.length && (
                <ButtonLink to={linkTo({ thread: comment.id })} variant="quiet" {...inPlace}>
                  {t('allReplies', { count: comment.replyCount })}
                </ButtonLink>
              )}
              {comment.replies.map((reply) => (
                <CommentItem key={reply.id} comment={reply} />
              ))}
            </div>
          </li>
        ))}
      </ul>
      <NextPageLink cursor={nextCursor} hash="#contents" replace className="mt-4 w-full">
        {t(inThread ? 'earlierReplies' : 'more')}
      </NextPageLink>
    </div>
  );
}
