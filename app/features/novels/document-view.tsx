import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Block, Leaf } from '#domain/novels/document.ts';
import { Illustration, type ImageScope } from './illustration.tsx';
import { blockClass, blockGap, leafClass } from './text-style.ts';

interface DocumentViewProps {
  document: readonly Block[];
  /** Shown at the end of each block, on its last line: the count of its comments, for one. */
  after?: (block: Block, index: number) => ReactNode;
  imageScope?: ImageScope;
  lang?: string;
  /** Sets the type, such as `type-reader`. */
  className?: string;
}

function run(leaf: Leaf, index: number): ReactNode {
  const className = leafClass(leaf);
  if (!className) return leaf.text;
  const Tag = leaf.bold ? 'strong' : leaf.italic ? 'em' : 'span';
  return (
    <Tag key={index} className={className}>
      {leaf.text}
    </Tag>
  );
}

/** An episode's text. Each block is the anchor `p-<id>` and has `data-block`. Needs the `novels` texts. */
export function DocumentView({
  document,
  after,
  imageScope = 'episodes',
  lang,
  className,
}: DocumentViewProps): ReactElement {
  return (
    <div lang={lang} className={clsx(blockGap, className)}>
      {document.map((block, index) => {
        const Tag = block.type === 'image' ? 'figure' : block.type === 'quote' ? 'blockquote' : 'p';
        return (
          <Tag
            key={block.id}
            id={`p-${block.id}`}
            data-block={block.id}
            className={clsx('group/block relative', block.type !== 'image' && blockClass(block))}
          >
            {block.type === 'image' ? (
              <Illustration block={block} scope={imageScope} />
            ) : (
              block.children.map(run)
            )}
            {after?.(block, index)}
          </Tag>
        );
      })}
    </div>
  );
}
