import { BookOpen, Heart, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Link } from '#app/ui/link.tsx';

type Item = Outputs['statistics']['dashboard']['activity'][number];

const icons = { episode: BookOpen, comment: MessageCircle, favorites: Heart };

function ActivityRow({ item }: { item: Item }): ReactElement {
  const { t } = useTranslation('statistics');
  const format = useFormat();
  const Icon = icons[item.kind];
  return (
    <Link to={item.url} className="group flex items-center gap-3 py-3">
      <span className="grid size-10 shrink-0 place-items-center rounded-pill bg-fill text-text-2">
        <Icon size={18} />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block type-label group-hover:underline">
          {item.kind === 'episode' && t('activity.episode', { label: item.label })}
          {item.kind === 'comment' && t('activity.comment', { name: item.name })}
          {item.kind === 'favorites' && t('activity.favorites', { count: item.count })}
        </span>
        <span className="block truncate type-small text-text-3">{item.novelTitle}</span>
      </span>
      <span className="shrink-0 type-small text-text-3">{format.relative(item.at)}</span>
    </Link>
  );
}

export function ActivityCard({ items }: { items: Item[] }): ReactElement {
  const { t } = useTranslation('statistics');
  return (
    <Card as="section" title={t('activity.title')}>
      {items.length === 0 && <p className="text-text-3">{t('activity.none')}</p>}
      <ul className="divide-y">
        {items.map((item, index) => (
          <li key={index}>
            <ActivityRow item={item} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
