import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { PlayerCard, PlayerGrid } from '#app/features/characters/cast/player-card.tsx';
import type { CastData } from '#app/features/characters/cast/types.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';

export function Suggestions({ data }: { data: CastData }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { suggestions } = data.cast;
  const ask = (
    <span className="flex items-center gap-2">
      <Sparkles size={18} />
      {t(suggestions.length > 0 ? 'suggest.again' : 'suggest.action')}
    </span>
  );
  return (
    <Card as="section" title={t('suggest.title')}>
      <p className="mb-4 text-text-3">{t('suggest.lead')}</p>
      <PlayerGrid>
        {suggestions.map((player) => (
          <PlayerCard key={player.id} player={player} data={data}>
            <ActionForm
              intent="cast"
              hidden={{ characterIds: player.id }}
              submit={t('suggest.cast')}
              className="*:w-full"
            />
          </PlayerCard>
        ))}
      </PlayerGrid>
      <ActionForm
        intent="suggest"
        variant="ai"
        submit={ask}
        className={suggestions.length > 0 ? 'mt-4' : undefined}
      />
    </Card>
  );
}
