import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';

const colours = {
  free: 'bg-plan-free-soft text-plan-free',
  lite: 'bg-plan-lite-soft text-plan-lite',
  pro: 'bg-plan-pro-soft text-plan-pro',
  author: 'bg-plan-author-soft text-plan-author',
};

interface PlanCardProps {
  plan: Outputs['subscriptions']['overview']['plans'][number];
  current: boolean;
  /** What can be done about this plan. */
  children: ReactNode;
}

export function PlanCard({ plan, current, children }: PlanCardProps): ReactElement {
  const { t } = useTranslation(['subscriptions', 'shop']);
  const format = useFormat();
  const name = t(`shop:plans.${plan.tier}`);
  const benefits = [
    plan.activeCharacters === null
      ? t('benefits.unlimited')
      : t('benefits.characters', { count: plan.activeCharacters }),
    t('benefits.favourites', { count: plan.favourites }),
    t('benefits.turns', { count: plan.freeTurns }),
    t('benefits.share', { percent: plan.authorSharePercent }),
    ...(plan.tier === 'author' ? [t('benefits.publish')] : []),
  ];
  return (
    <Card
      as="section"
      aria-label={name}
      className={clsx('flex flex-col', current && 'outline-2 outline-text')}
    >
      <div className="flex items-center justify-between gap-2">
        <h2 className={clsx('rounded-pill px-3 py-1 type-label', colours[plan.tier])}>{name}</h2>
        {current && <Badge tone="ink">{t('current')}</Badge>}
      </div>
      <p className="mt-4 text-text-3">
        <span className="text-3xl font-bold text-text">{format.money(plan.monthlyWon)}</span> {t('perMonth')}
      </p>
      <ul className="mt-4 mb-5 grid flex-1 content-start gap-2 text-text-2">
        {benefits.map((benefit) => (
          <li key={benefit} className="flex gap-2">
            <Check size={16} className="mt-1 text-success" />
            {benefit}
          </li>
        ))}
      </ul>
      {children}
    </Card>
  );
}
