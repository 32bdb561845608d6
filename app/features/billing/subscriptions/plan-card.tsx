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
  ];
  return (
    <Card
      as="section"
      aria-label={name}
      className={clsx(
        'grid grid-cols-[1fr_auto] gap-x-3 max-sm:items-center max-sm:px-4 max-sm:py-3 sm:flex sm:flex-col',
        current && 'outline-2 outline-text',
        plan.tier === 'free' && 'max-sm:order-last',
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2 sm:justify-between sm:gap-y-4">
        <h2 className={clsx('rounded-pill px-3 py-1 type-label', colours[plan.tier])}>{name}</h2>
        {current && <Badge tone="ink">{t('current')}</Badge>}
        <p className="text-text-3 sm:w-full">
          <span className="text-lg font-bold text-text sm:text-3xl">{format.money(plan.monthlyWon)}</span>{' '}
          {t('perMonth')}
        </p>
      </div>
      <ul className="col-span-full row-start-2 mt-2 flex flex-1 flex-wrap content-start gap-x-2.5 text-text-2 max-sm:type-small sm:mt-4 sm:mb-5 sm:grid sm:gap-2">
        {benefits.map((benefit) => (
          <li key={benefit} className="flex gap-1 sm:gap-2">
            <Check size={16} className="mt-0.5 text-success sm:mt-1" />
            {benefit}
          </li>
        ))}
      </ul>
      <div className="grid max-sm:max-w-40">{children}</div>
    </Card>
  );
}
