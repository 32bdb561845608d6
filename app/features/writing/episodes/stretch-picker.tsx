import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { Narrated } from '#app/features/characters/narrated.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';

type Lines = Outputs['aiEpisodes']['chatLines']['lines'];
type Ends = Record<'from' | 'to', number>;

const usualMessages = 20;

/** Sends `from` and `to`. It opens at the latest messages, which are chosen unless `initial` says otherwise. */
export function StretchPicker({ lines, initial }: { lines: Lines; initial: Partial<Ends> }): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  const hydrated = useHydrated();
  const seqOf = (wanted: number | undefined, fallback: number): number =>
    (lines.find(({ seq }) => seq === wanted) ?? lines.at(fallback) ?? lines[0])?.seq ?? 0;
  const [ends, setEnds] = useState({ from: seqOf(initial.from, -usualMessages), to: seqOf(initial.to, -1) });
  const isChosen = (seq: number): boolean => (seq - ends.from) * (seq - ends.to) <= 0;

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="type-label">{t('chat.stretch')}</legend>
      <div className="flex max-h-[55dvh] flex-col-reverse overflow-y-auto rounded-card border">
        <ol>
          {lines.map(({ seq, name, isMine, text }, index) => (
            <li
              key={seq}
              className={clsx(
                'flex items-start gap-1 py-1.5 pr-1 pl-4',
                hydrated && isChosen(seq) && 'bg-ai-soft',
              )}
            >
              <p className="min-w-0 flex-1 py-1.5 text-sm whitespace-pre-wrap">
                <b className={clsx('block', isMine && 'text-accent-text')}>{name}</b>
                <Narrated text={text} />
              </p>
              {(['from', 'to'] as const).map((end) => (
                <label
                  key={end}
                  className="grid min-h-touch w-touch shrink-0 cursor-pointer place-items-center content-center gap-0.5 type-badge text-text-2"
                >
                  <input
                    type="radio"
                    name={end}
                    value={seq}
                    aria-label={t(`chat.${end}Label`, { number: index + 1, name })}
                    defaultChecked={ends[end] === seq}
                    onChange={() => setEnds({ ...ends, [end]: seq })}
                    className="size-6 accent-ai"
                  />
                  <span aria-hidden>{t(`chat.${end}`)}</span>
                </label>
              ))}
            </li>
          ))}
        </ol>
      </div>
      <p className="type-small text-text-3">
        {hydrated && (
          <b className="text-text">
            {t('chat.chosen', { count: lines.filter(({ seq }) => isChosen(seq)).length })}{' '}
          </b>
        )}
        {t('chat.stretchHint', aiLimits)}
      </p>
    </fieldset>
  );
}
