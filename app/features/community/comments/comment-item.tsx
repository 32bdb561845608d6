import { useParams, useSearchParams } from '@remix-run/react';
import { clsx } from 'clsx';
import { Ellipsis, ThumbsUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Button } from '#app/ui/button.tsx';
import { Link } from '#app/ui/link.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { QuickForm, ToggleForm } from '#app/ui/quick-form.tsx';
import { ReportLink } from '#app/ui/report-link.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { imageSource } from '#domain/base/images.ts';
import { MemberItems } from '../audience/mute-form.tsx';
import { CommentForm } from './comment-form.tsx';
import { CommentText, type Comment } from './comment-text.tsx';

const panels = ['reply', 'edit', 'delete'] as const;
type Panel = (typeof panels)[number];

const control =
  'inline-flex min-h-touch min-w-touch items-center justify-center gap-1.5 rounded-control px-2 type-small font-medium text-text-3 hover:bg-fill hover:text-text';

function LikeButton({ comment }: { comment: Comment }): ReactElement {
  const { t } = useTranslation('comments');
  const format = useFormat();
  return (
    <ToggleForm
      on={comment.liked}
      count={comment.likeCount}
      hidden={{ form: `like_${comment.id}` }}
      className="flex"
    >
      {(like) => (
        <button
          type="submit"
          aria-pressed={like.on}
          className={clsx(control, like.on && 'text-accent-text!')}
        >
          <ThumbsUp size={15} role="img" aria-label={t('like')} className={clsx(like.on && 'fill-current')} />
          {format.count(like.count)}
        </button>
      )}
    </ToggleForm>
  );
}

function DeleteForm({ comment, cancel }: { comment: Comment; cancel: ReactElement }): ReactElement {
  const { t } = useTranslation('comments');
  return (
    <QuickForm
      hidden={{ form: `delete_${comment.id}` }}
      className="flex flex-wrap items-center gap-2 rounded-control bg-fill p-2 pl-4"
    >
      {(form) => (
        <>
          <p className="mr-auto text-sm">{t(comment.writer ? 'confirmDelete' : 'confirmPurge')}</p>
          {cancel}
          <Button type="submit" variant="ink" autoFocus pending={form.pending}>
            {t('actions.delete')}
          </Button>
        </>
      )}
    </QuickForm>
  );
}

function MoreMenu({
  comment: { id, writer, isMine, isPinned, mayPin },
}: {
  comment: Comment;
}): ReactElement | null {
  const { t } = useTranslation(['comments', 'audience']);
  const intent = isPinned ? 'unpin' : 'pin';
  if (!useViewer() || !writer || ((isMine || writer.isPenName) && !mayPin)) return null;
  return (
    <Menu
      trigger={<Ellipsis size={16} />}
      label={t('audience:more', { name: writer.name })}
      triggerClassName={control}
      className="-my-3 ml-auto"
    >
      {mayPin && (
        <QuickForm hidden={{ form: `${intent}_${id}` }}>
          <MenuItem type="submit">{t(`actions.${intent}`)}</MenuItem>
        </QuickForm>
      )}
      {!isMine && <MemberItems memberId={writer.id} />}
    </Menu>
  );
}

export function CommentItem({ comment }: { comment: Comment }): ReactElement {
  const { t } = useTranslation(['comments', 'common', 'audience']);
  const format = useFormat();
  const [search] = useSearchParams();
  const linkTo = useSearchLink();
  const { id, writer } = comment;
  const badge = useParams().characterId ? 'audience:creator' : 'common:role.author';
  const allowed = {
    reply: useViewer() !== null && writer !== null,
    edit: comment.isMine && !comment.isHidden,
    delete: comment.mayDelete,
  };
  const [panel, setPanel] = useState(
    panels.find((name) => allowed[name] && search.get('open') === `${name}_${id}`),
  );

  /** Without JavaScript the address says which panel is open. */
  function opener(name: Panel | undefined, label: string): ReactElement {
    return (
      <Link
        key={name}
        to={`${linkTo({ open: name && `${name}_${id}`, cursor: search.get('cursor') ?? undefined })}#c-${id}`}
        rel="nofollow"
        className={control}
        onClick={(event) => {
          event.preventDefault();
          setPanel(name);
        }}
      >
        {label}
      </Link>
    );
  }
  const cancel = opener(undefined, t('common:ui.cancel'));
  const form = { comment, cancel, onDone: () => setPanel(undefined) };

  return (
    <article id={`c-${id}`} className="flex gap-3 pt-3">
      <Avatar
        name={writer?.name ?? '·'}
        {...imageSource(writer?.photo ?? null, 80)}
        size="sm"
        className={clsx(!writer && 'opacity-40 grayscale')}
      />
      <div className="min-w-0 flex-1">
        <div className="mb-1 flex flex-wrap items-center gap-x-2 type-small text-text-3">
          <span className={clsx('text-sm font-semibold', writer && 'text-text')}>
            {writer?.name ?? t('deletedWriter')}
          </span>
          {writer?.isAuthor && <Badge tone="warning">{t(badge)}</Badge>}
          {comment.isPinned && <Badge>{t('pinned')}</Badge>}
          {format.relative(comment.createdAt)}
          {comment.editedAt && ` · ${t('edited')}`}
          <MoreMenu key={String(comment.isPinned)} comment={comment} />
        </div>
        {panel === 'edit' ? <CommentForm kind="edit" {...form} /> : <CommentText comment={comment} />}
        <div className="-ml-2 flex min-h-3">
          {writer && !comment.isHidden && <LikeButton comment={comment} />}
          {panels.filter((name) => allowed[name]).map((name) => opener(name, t(`actions.${name}`)))}
          {writer && !comment.isMine && !comment.isHidden && <ReportLink kind="comment" id={id} />}
        </div>
        {panel === 'reply' && <CommentForm kind="reply" {...form} />}
        {panel === 'delete' && <DeleteForm comment={comment} cancel={cancel} />}
      </div>
    </article>
  );
}
