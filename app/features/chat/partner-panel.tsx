import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Knot } from '#app/ui/knot.tsx';
import { Link } from '#app/ui/link.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { meterNames } from '#domain/chat/meters.ts';
import { novelPath } from '#domain/novels/reading/paths.ts';
import { MemoryGlance } from './memory/glance.tsx';
import { Meter } from './meters/meter.tsx';
import { PanelSection } from './panel-section.tsx';
import { PortraitLink } from './portrait-link.tsx';
import { presentPortrait, useRoom, useRoomLink } from './room.ts';
import { SourceNovel } from './source-novel.tsx';

/** It needs no `Suspense`, since a page is hydrated and left in a transition. */
export const StatusValues = onDemand(() => import('./status-values.tsx'));

export function PartnerPanel({ chat }: { chat: Outputs['chat']['open'] }): ReactElement {
  const { t } = useTranslation(['chat', 'characters', 'meters', 'memory']);
  const link = useRoomLink();
  const { character, meters, messages, daysTogether, sourceNovel } = chat;
  const { name, profile } = character;
  const portrait = presentPortrait(useRoom());
  const latest = messages.findLast(({ outcome }) => outcome)?.outcome?.amounts;
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex items-center gap-4">
        <PortraitLink portrait={portrait} className="rounded-card">
          <Portrait alt="" name={name} {...imageSource(portrait, 160)} className="w-34 shrink-0" />
        </PortraitLink>
        <div className="grid min-w-0 grid-cols-1 justify-items-start gap-1.5">
          <p className="max-w-full font-serif text-2xl font-bold">
            {profile ? (
              <Link to={link('character')} preventScrollReset className="hover:underline">
                {name}
              </Link>
            ) : (
              name
            )}
          </p>
          {profile && (
            <p className="type-small text-text-3">
              {[
                profile.occupation,
                profile.relationship !== 'other' && t(`characters:relationship.${profile.relationship}`),
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
          )}
          {daysTogether > 0 && (
            <Badge tone="soft" className="mt-1">
              <Knot size={15} />
              {t('daysTogether', { days: daysTogether })}
            </Badge>
          )}
        </div>
      </div>
      {sourceNovel && (
        <SourceNovel to={sourceNovel.isOpen ? novelPath(sourceNovel.id) : undefined}>
          {t('fromNovel', { title: sourceNovel.title })}
        </SourceNovel>
      )}
      {chat.status ? (
        <PanelSection title={t('status.title')}>
          <StatusValues status={chat.status} />
        </PanelSection>
      ) : (
        <PanelSection
          title={t('meters:title', { name })}
          more={{ to: link('meters'), label: t('meters:history.link') }}
        >
          <div className="grid grid-cols-2 gap-x-6 gap-y-3.5">
            {meterNames.map((meter) => (
              <Meter key={meter} name={meter} value={meters[meter]} change={latest?.[meter]} />
            ))}
          </div>
        </PanelSection>
      )}
      <MemoryGlance title={t('memory:titleOf', { name })} />
    </div>
  );
}
