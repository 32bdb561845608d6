import { useNavigate } from '@remix-run/react';
import { Pause, Play, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { blockText } from '#domain/novels/document.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';
import type { Episode } from './episode.ts';
import { measure, readingLine } from './use-place.ts';

const rates = [1, 1.25, 1.5, 2, 0.8];
/** Kept from one episode to the next. */
let lastRate = 1;

interface Sentence {
  blockId: string;
  words: string;
}

/** A sentence at a time, since some voices break off a long utterance. */
function sentencesOf({ document: blocks, novel }: Episode): Sentence[] {
  const segmenter = new Intl.Segmenter(novel.locale, { granularity: 'sentence' });
  return blocks
    .flatMap((block) =>
      Array.from(segmenter.segment(blockText(block)), ({ segment }) => ({
        blockId: block.id,
        words: segment,
      })),
    )
    .filter(({ words }) => /[\p{L}\p{N}]/u.test(words));
}

/** Marks the paragraph, brings it into view, and returns the function that takes the mark away. */
function follow(blockId: string): () => void {
  const block = document.getElementById(`p-${blockId}`);
  if (!block) return () => undefined;
  const { top, bottom } = block.getBoundingClientRect();
  if (top < readingLine() - 8 || bottom > innerHeight * 0.7) block.scrollIntoView({ behavior: 'instant' });
  block.toggleAttribute('data-spoken', true);
  return () => block.removeAttribute('data-spoken');
}

interface ReadAloudProps {
  episode: Episode;
  text: RefObject<HTMLElement>;
  onClose: () => void;
}

/** Reads from the paragraph at the top of the screen, and goes on into the next episode that the reader may open. */
export default function ReadAloud({ episode, text, onClose }: ReadAloudProps): ReactElement {
  const { t } = useTranslation('reading');
  const navigate = useNavigate();
  const { novel, next } = episode;
  const [sentences] = useState(() => sentencesOf(episode));
  const [at, setAt] = useState<number>();
  const [state, setState] = useState<'playing' | 'paused' | 'failed'>('playing');
  const [rate, setRate] = useState(lastRate);
  const sentence = at === undefined ? undefined : sentences[at];
  const isOver = at !== undefined && !sentence;
  const onward = next && next.access !== 'locked' ? episodePath(novel.id, next.id) : undefined;
  const opened = useRef(episode.document).current;

  useEffect(() => {
    // After the frame in which a new episode is scrolled to its top.
    const frame = requestAnimationFrame(() => {
      const blockId = text.current && measure(text.current).blockId;
      const ahead = opened
        .slice(
          Math.max(
            0,
            opened.findIndex(({ id }) => id === blockId),
          ),
        )
        .map(({ id }) => id);
      setAt(
        Math.max(
          0,
          sentences.findIndex((one) => ahead.includes(one.blockId)),
        ),
      );
    });
    return () => cancelAnimationFrame(frame);
  }, [text, opened, sentences]);

  const blockId = sentence?.blockId;
  useEffect(() => (blockId ? follow(blockId) : undefined), [blockId]);

  useEffect(() => {
    if (!sentence || state !== 'playing') return undefined;
    const utterance = new SpeechSynthesisUtterance(sentence.words);
    const speaksIt = ({ lang }: SpeechSynthesisVoice): boolean =>
      lang.replace('_', '-').startsWith(novel.locale);
    // A voice on the device sends the text nowhere.
    const voice = speechSynthesis.getVoices().find((one) => one.localService && speaksIt(one)) ?? null;
    Object.assign(utterance, { lang: novel.locale, rate, voice });
    utterance.onend = () => setAt((index = 0) => index + 1);
    utterance.onerror = ({ error }) =>
      setState(['interrupted', 'canceled', 'not-allowed'].includes(error) ? 'paused' : 'failed');
    speechSynthesis.speak(utterance);
    return () => {
      utterance.onend = utterance.onerror = null;
      speechSynthesis.cancel();
    };
  }, [sentence, state, rate, novel.locale]);

  useEffect(() => {
    if (isOver && onward) navigate(onward);
  }, [isOver, onward, navigate]);

  function changeRate(): void {
    setRate((lastRate = rates[rates.indexOf(rate) + 1] ?? 1));
  }

  const isPlaying = state === 'playing';
  const ending = next ? 'aloud.nextIsLocked' : 'aloud.ended';
  return (
    <section
      aria-label={t('aloud.title')}
      className="fixed right-3 bottom-[calc(var(--spacing-dock)+7.5rem)] z-20 flex max-w-[calc(100vw-1.5rem)] items-center rounded-sheet border bg-surface p-1 text-text shadow-3"
    >
      <p role="status" className="px-3 type-small empty:hidden">
        {state === 'failed' ? t('aloud.failed') : isOver && !onward && t(ending)}
      </p>
      {!isOver && (
        <>
          <IconButton
            icon={isPlaying ? Pause : Play}
            label={t(isPlaying ? 'aloud.pause' : 'aloud.play')}
            onClick={() => setState(isPlaying ? 'paused' : 'playing')}
          />
          <Button
            variant="quiet"
            aria-label={t('aloud.rate', { rate })}
            onClick={changeRate}
            className="px-2!"
          >
            {rate}×
          </Button>
        </>
      )}
      <IconButton icon={X} label={t('aloud.close')} onClick={onClose} />
    </section>
  );
}
