import { Feather, MessageCircle } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Select } from '#app/ui/select.tsx';
import type { Quote } from '#domain/money.ts';
import { DirectionField, EarlierFailure, MannerFields, type EpisodeOrder } from './episode-fields.tsx';
import { PaidForm } from './paid-form.tsx';
import { StretchPicker } from './stretch-picker.tsx';

export interface ChatFormData {
  chatId: string;
  chat: Outputs['aiEpisodes']['chatLines'];
  novels: { id: string; title: string }[];
  /** The author's own, by novel. */
  styles: Record<string, string>;
  quote: Quote;
  initial: Partial<EpisodeOrder>;
}

export function ChatForm({
  chatId,
  chat: { lines, title, hasOlder },
  novels,
  styles,
  quote,
  initial,
}: ChatFormData): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  const [chosenId, choose] = useState<string>();
  if (lines.length === 0)
    return (
      <EmptyState icon={MessageCircle} title={t('errors.emptyStretch')}>
        <ButtonLink to="/author/from-chat">{t('chat.another')}</ButtonLink>
      </EmptyState>
    );
  if (novels.length === 0)
    return (
      <EmptyState icon={Feather} title={t('chat.noNovels')} description={t('chat.noNovelsHint')}>
        <ButtonLink to="/ai-novel" variant="red">
          {t('chat.startProject')}
        </ButtonLink>
      </EmptyState>
    );

  // Pages overlap by half, so that a stretch is not split between two of them.
  const middle = lines[Math.floor(lines.length / 2)]?.seq;
  return (
    <PaidForm
      draft={`from-chat:${chatId}`}
      quote={quote}
      submit={t('chat.submit')}
      question={t('form.question')}
    >
      {(form) => (
        <>
          <EarlierFailure initial={initial} />
          <input type="hidden" name="chatId" value={chatId} />
          <div className="flex items-center justify-between gap-2">
            <h2 className="truncate type-h3">{title}</h2>
            {hasOlder && <ButtonLink to={`?chat=${chatId}&before=${middle}`}>{t('chat.older')}</ButtonLink>}
          </div>
          <StretchPicker
            key={lines[0]?.seq}
            lines={lines}
            initial={
              form.values
                ? { from: Number(form.values.from), to: Number(form.values.to) }
                : (initial.chat ?? {})
            }
          />
          <Select
            name="novelId"
            label={t('fields.novelId')}
            defaultValue={form.values?.novelId ?? initial.novelId}
            error={form.failure?.fields.novelId}
            onChange={({ target }) => choose(target.value)}
          >
            {novels.map((novel) => (
              <option key={novel.id} value={novel.id}>
                {novel.title}
              </option>
            ))}
          </Select>
          <DirectionField kind="chat" initial={initial} form={form} />
          <MannerFields
            initial={initial}
            form={form}
            ownStyle={styles[chosenId ?? form.values?.novelId ?? initial.novelId ?? novels[0]?.id ?? '']}
            offersOwn={Object.keys(styles).length > 0}
          />
        </>
      )}
    </PaidForm>
  );
}
