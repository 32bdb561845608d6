import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';

type Content = Outputs['moderation']['browse']['items'][number];

const tones = { shown: 'success', private: 'grey', hidden: 'warning', gone: 'grey' } as const;

function standingOf(content: Content | null): keyof typeof tones {
  if (!content) return 'gone';
  if (content.hiddenReason !== null) return 'hidden';
  return content.isPublic ? 'shown' : 'private';
}

export function Standing({ content }: { content: Content | null }): ReactElement {
  const { t } = useTranslation('moderation');
  const standing = standingOf(content);
  return <Badge tone={tones[standing]}>{t(`standings.${standing}`)}</Badge>;
}
