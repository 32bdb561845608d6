import { HeartHandshake, Info, MoonStar } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useRoom, useRoomLink } from './room.ts';

/** A group has no one name. */
export function AiNotice({ name }: { name: string | undefined }): ReactElement {
  const { t } = useTranslation(['safety', 'chat']);
  return (
    <p className="py-1 text-center type-small text-text-3">
      <Info size={14} className="mr-1 inline -translate-y-px" />
      {name === undefined ? t('chat:aiNoticeGroup') : t('aiNotice', { name })}
    </p>
  );
}

export function HelpNotice({ line }: { line: string }): ReactElement {
  const { t } = useTranslation('safety');
  return (
    <Notice tone="info" icon={HeartHandshake} title={t('help.title')}>
      {t('help.body')}
      <a href={`tel:${line}`} className="flex min-h-touch items-center font-bold underline">
        {t('help.call', { line })}
      </a>
    </Notice>
  );
}

/** A reading that is being written or has failed, for when its dialog is closed. */
export function TarotNotice(): ReactElement | null {
  const { t } = useTranslation('chat');
  const { tarot } = useRoom();
  const link = useRoomLink();
  if (!tarot) return null;
  return (
    <Notice
      tone={tarot.attempt === 'running' ? 'ai' : 'warning'}
      icon={MoonStar}
      title={t(`reading.${tarot.attempt}`)}
    >
      <Link to={link(`tarot/${tarot.id}`)} preventScrollReset className="block py-1 underline">
        {tarot.question}
      </Link>
    </Notice>
  );
}
