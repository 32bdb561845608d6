import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useSlateSelector } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { countCharacters, type CharacterCounts } from '#domain/novels/count.ts';
import { blockText, episodeLimits, type Block, type EpisodeDocument } from '#domain/novels/document.ts';
import { blocksOf } from './create-editor.ts';

// Slate replaces only the blocks that change, so a keystroke counts one paragraph.
const counted = new WeakMap<Block, CharacterCounts>();

function countBlocks(document: EpisodeDocument): CharacterCounts {
  // Each paragraph but the first follows a line break.
  const total = { withSpaces: -1, withoutSpaces: 0 };
  for (const block of document) {
    if (block.type === 'image') continue;
    const counts = counted.get(block) ?? countCharacters(blockText(block));
    counted.set(block, counts);
    total.withSpaces += counts.withSpaces + 1;
    total.withoutSpaces += counts.withoutSpaces;
  }
  return { ...total, withSpaces: Math.max(total.withSpaces, 0) };
}

export function Counts(): ReactElement {
  const { t } = useTranslation('editor');
  const counts = countBlocks(useSlateSelector(blocksOf));
  const isOver = counts.withSpaces > episodeLimits.characters;
  return (
    <p className="flex flex-wrap gap-x-4">
      {(['withoutSpaces', 'withSpaces'] as const).map((kind) => (
        <span key={kind}>
          {t(`counts.${kind}`)}{' '}
          <b className={clsx('font-semibold tabular-nums', isOver ? 'text-danger' : 'text-text')}>
            {t('counts.characters', { length: counts[kind] })}
          </b>
        </span>
      ))}
      {isOver && <span className="text-danger">{t('counts.over', { max: episodeLimits.characters })}</span>}
    </p>
  );
}
