import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';

/** Says whether an episode is a draft, or when it was or will be published. */
export function useEpisodeState(): (episode: {
  scheduledAt: string | null;
  publishedAt: string | null;
}) => string {
  const { t } = useTranslation('studio');
  const format = useFormat();
  return ({ scheduledAt, publishedAt }) => {
    if (publishedAt) return t('episodes.publishedOn', { date: format.date(publishedAt) });
    return scheduledAt
      ? t('episodes.scheduledFor', { time: format.dateTime(scheduledAt) })
      : t('episodes.draft');
  };
}
