import { useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import { Heart, MessageCircle, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Link } from '#app/ui/link.tsx';
import { ToggleForm } from '#app/ui/quick-form.tsx';
import { imageSource } from '#domain/base/images.ts';
import { characterPath } from '#domain/community/paths.ts';
import { authorPath } from '#domain/novels/reading/paths.ts';

export type Audience = Outputs['audience']['character'];

interface FollowButtonProps {
  creator: NonNullable<Audience['creator']>;
  /** For a page whose own action does not call `changeAudience`. */
  via?: { action: string; back: string };
}

export function FollowButton({ creator, via }: FollowButtonProps): ReactElement | null {
  const { t } = useTranslation('audience');
  if (creator.isMe || creator.muted === 'block') return null;
  const hidden = { id: creator.id, ...(via && { back: via.back }) };
  return (
    <ToggleForm
      intent="follow"
      hidden={hidden}
      action={via?.action}
      on={creator.isFollowing}
      count={0}
      className="shrink-0"
    >
      {({ on }) => (
        <Button type="submit" variant={on ? 'grey' : 'ink'}>
          {t(on ? 'following' : 'follow')}
        </Button>
      )}
    </ToggleForm>
  );
}

/** A character's creator, likes, favourite and comments. Its forms post to the page of comments. */
export function CharacterAudience({ audience }: { audience: Audience }): ReactElement {
  const { t } = useTranslation('audience');
  const format = useFormat();
  const { pathname, search } = useLocation();
  const { id, creator } = audience;
  const [action, back] = [`${characterPath(id)}/comments`, pathname + search];
  const form = { action, hidden: { id, back } };
  return (
    <Card className="mt-4 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 py-3!">
      {creator && (
        <div className="flex min-w-0 items-center justify-between gap-4 max-sm:w-full">
          <Link
            to={authorPath(creator.username)}
            className="flex min-h-touch min-w-0 items-center gap-3 rounded-control"
          >
            <Avatar name={creator.name} {...imageSource(creator.photo, 80)} />
            <span className="min-w-0">
              <span className="block type-small text-text-3">{t('creator')}</span>
              <span className="block truncate type-label">{creator.name}</span>
            </span>
          </Link>
          <FollowButton creator={creator} via={{ action, back }} />
        </div>
      )}
      <div className="-mx-2 flex flex-wrap items-center *:shrink-0">
        <ToggleForm {...form} intent="like" on={audience.liked} count={audience.likeCount}>
          {({ on, count }) => (
            <Button
              type="submit"
              variant="quiet"
              aria-pressed={on}
              disabled={audience.isMine}
              className="px-2! disabled:opacity-100!"
            >
              <Heart size={18} className={clsx(on && 'fill-current text-accent-text')} />
              {t('like')} {format.count(count)}
            </Button>
          )}
        </ToggleForm>
        <ButtonLink to={action} variant="quiet" icon={MessageCircle} className="px-2!">
          {t('comments')} {format.count(audience.commentCount)}
        </ButtonLink>
        {audience.mayFavourite && (
          <ToggleForm {...form} intent="favourite" on={audience.isFavourite} count={0}>
            {({ on }) => (
              <Button type="submit" variant="quiet" aria-pressed={on} className="px-2!">
                <Star size={18} className={clsx(on && 'fill-star-fill text-star')} />
                {t('favourite')}
              </Button>
            )}
          </ToggleForm>
        )}
      </div>
    </Card>
  );
}
