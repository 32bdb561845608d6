import { ChevronLeft, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#app/lib/root-data.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { imageSource } from '#domain/images.ts';
import type { Partner } from './bubble.tsx';

export function ChatHeader({
  character: { id, name, portrait, profile },
}: {
  character: Partner;
}): ReactElement {
  const { t } = useTranslation(['chat', 'characters', 'personalities']);
  const { demoModel } = useSite();
  return (
    <div className="flex min-h-15 items-center gap-2.5 border-b px-1.5 md:px-5">
      <IconLink to="/chat" icon={ChevronLeft} label={t('back')} className="-mr-2 md:hidden" />
      <Avatar name={name} {...imageSource(portrait, 80)} size="sm" />
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-1.5">
          <h1 className="truncate type-h3">{name}</h1>
          <Badge tone="ai" className="shrink-0">
            {demoModel ? `AI · ${t('demoBadge')}` : 'AI'}
          </Badge>
        </div>
        {profile && (
          <p className="truncate type-small text-text-3">
            {t('characters:age', { age: profile.age })} · {t(`personalities:${profile.personality}.name`)}
          </p>
        )}
      </div>
      {profile && <IconLink to={`/characters/${id}`} icon={UserRound} label={t('profile')} />}
    </div>
  );
}
