import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';

export type Forgetting = Outputs['memory']['preview'];

function Part({ title, children }: { title: string; children: ReactNode[] }): ReactElement | null {
  if (children.length === 0) return null;
  return (
    <div>
      <p className="mb-2 type-label">{title}</p>
      <ul
        aria-label={title}
        tabIndex={0}
        className="grid max-h-64 grid-cols-1 gap-3 overflow-y-auto rounded-card bg-fill p-4"
      >
        {children}
      </ul>
    </div>
  );
}

/** All that leaves the character's mind together with a fact. */
export function ForgettingList({ forgetting }: { forgetting: Forgetting }): ReactElement {
  const { t } = useTranslation(['memory', 'chat']);
  const format = useFormat();
  const { count, messages, facts, withheld, inPersona } = forgetting;
  const plain = (text: string): ReactElement => <li key={text}>{text}</li>;
  return (
    <>
      <Part title={t('forgetting.messages', { total: count })}>
        {messages.map(({ id, chat, sender, shown, text, at }) => (
          <li key={id}>
            <p className="line-clamp-4">{text}</p>
            <p className="type-small text-text-2">
              {[
                chat,
                sender === 'user' ? t('chat:you') : t(shown ? 'forgetting.reply' : 'forgetting.alternative'),
                format.date(at),
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </li>
        ))}
      </Part>
      {count > messages.length && (
        <p className="type-small text-text-2">{t('forgetting.more', { total: count - messages.length })}</p>
      )}
      <Part title={t('forgetting.facts')}>{facts.map(plain)}</Part>
      <Part title={t('forgetting.withheld')}>{withheld.map(plain)}</Part>
      {inPersona && <Notice tone="warning">{t('forgetting.persona')}</Notice>}
      <p className="type-small text-text-2">{t('forgetting.note')}</p>
    </>
  );
}
