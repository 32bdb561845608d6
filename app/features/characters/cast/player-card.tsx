import { BookOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Select } from '#app/ui/select.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { imageSource } from '#domain/base/images.ts';
import { PaidForm } from './paid-form.tsx';
import type { CastData, Player } from './types.ts';

function Keep({ player, data }: { player: Player; data: CastData }): ReactElement {
  const { t } = useTranslation(['cast', 'characters']);
  const { id, name, keeping } = player;
  const { slots, keepQuote } = data;
  if (keeping?.status === 'running')
    return (
      <p className="flex min-h-touch items-center justify-center type-small">
        <noscript>
          <meta httpEquiv="refresh" content="3" />
        </noscript>
        <Spinner size="sm" message={t('keep.running')} />
      </p>
    );
  return (
    <PaidForm
      identity={{ intent: 'keep', id }}
      quote={keepQuote}
      label={t('keep.action')}
      confirm={t('keep.confirm', { name })}
    >
      {(field) => (
        <>
          {keeping?.failure && <Notice tone="danger">{keeping.failure.message}</Notice>}
          {!slots.hasRoom && (
            <Select
              {...field('whenFull')}
              label={t('characters:fields.whenFull')}
              hint={t('characters:errors.noRoom', { max: slots.max })}
            >
              <option value="inactive">{t('keep.inactive')}</option>
              {slots.swappable.map((active) => (
                <option key={active.id} value={active.id}>
                  {t('keep.swap', { name: active.name })}
                </option>
              ))}
            </Select>
          )}
        </>
      )}
    </PaidForm>
  );
}

interface PlayerCardProps {
  player: Player;
  data: CastData;
  badges?: ReactNode;
  menu?: ReactNode;
  /** Its actions. A temporary character can also be kept. */
  children?: ReactNode;
}

export function PlayerCard({ player, data, badges, menu, children }: PlayerCardProps): ReactElement {
  const { t } = useTranslation(['cast', 'characters']);
  const { name, age, gender, locale, occupation, story, sourceNovel, isTemporary } = player;
  const facts = [t('characters:age', { age }), t(`characters:gender.${gender}`), occupation];
  return (
    <Card as="li" tone="outline" padded={false} className="flex min-w-0 flex-col gap-3 p-4">
      <div className="flex items-center gap-3">
        <Avatar name={name} size="lg" {...imageSource(player.portrait, 80)} />
        <div className="min-w-0 flex-1">
          <h3 lang={locale} className="type-h3">
            {name}
          </h3>
          <p className="type-small text-text-3">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        {menu}
      </div>
      <p className="flex flex-wrap gap-1 empty:hidden">
        {isTemporary && <Badge tone="ai">{t('member.temporary')}</Badge>}
        {sourceNovel && (
          <Badge icon={BookOpen} className="max-w-full">
            <span className="truncate">{sourceNovel.title}</span>
          </Badge>
        )}
        {badges}
      </p>
      <p lang={locale} className={isTemporary ? 'text-sm text-text-2' : 'line-clamp-2 text-sm text-text-2'}>
        {story}
      </p>
      <div className="mt-auto grid gap-2 empty:hidden">
        {children}
        {isTemporary && <Keep player={player} data={data} />}
      </div>
    </Card>
  );
}

export function PlayerGrid({ children }: { children: ReactNode }): ReactElement {
  return <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">{children}</ul>;
}
