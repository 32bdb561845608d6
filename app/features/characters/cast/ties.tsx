import { ArrowLeftRight, ArrowRight, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { IconLink } from '#app/ui/icon-link.tsx';
import type { Relationship } from '#domain/novels/cast.ts';
import type { Member } from './types.ts';

/** Names a relationship in an address or a form. */
export function keyOf({ fromId, toId }: Relationship): string {
  return `${fromId}_${toId}`;
}

interface TieListProps {
  members: Member[];
  ties: Relationship[];
  isEditable?: boolean;
}

/** The diagram in words. */
export function TieList({ members, ties, isEditable }: TieListProps): ReactElement {
  const { t } = useTranslation('cast');
  const nameOf = (id: string): string => members.find((member) => member.id === id)?.name ?? '';
  if (ties.length === 0) return <p className="py-3 text-text-3">{t('ties.empty')}</p>;
  return (
    <ol className="divide-y">
      {ties.map((tie, index) => {
        const pair = t(tie.isMutual ? 'ties.between' : 'ties.towards', {
          from: nameOf(tie.fromId),
          to: nameOf(tie.toId),
        });
        const Arrow = tie.isMutual ? ArrowLeftRight : ArrowRight;
        return (
          <li key={keyOf(tie)} className="flex items-start gap-3 py-3">
            <span
              aria-hidden
              className="mt-0.5 size-5 shrink-0 rounded-pill bg-accent-soft text-center type-badge leading-5 text-accent-text"
            >
              {index + 1}
            </span>
            <div className="min-w-0 flex-1">
              <p className="flex flex-wrap items-center gap-x-2">
                <strong className="type-label">{tie.label}</strong>
                <Arrow size={14} className="text-text-3" />
                <span className="type-small text-text-3">{pair}</span>
              </p>
              <p className="text-sm whitespace-pre-line text-text-2">{tie.description}</p>
            </div>
            {isEditable && (
              <IconLink
                to={`?tie=${keyOf(tie)}`}
                preventScrollReset
                icon={Pencil}
                label={t('ties.editOf', { pair })}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
