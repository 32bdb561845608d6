import { z } from 'zod';
import { line } from '../schemas.ts';
import { countCharacters } from './count.ts';
import { cleanText } from '../text.ts';
import {
  alignments,
  documentFromText,
  documentText,
  episodeLimits,
  fonts,
  mergeLeaves,
  repairBlockIds,
  type Block,
  type EpisodeDocument,
} from './document.ts';

const flag = z.boolean().optional();
const id = z.string().catch('');
const side = z.int().min(1).max(20_000);

const leaf = z.object({
  text: z.string(),
  bold: flag,
  italic: flag,
  underline: flag,
  font: z.enum(fonts).optional().catch(undefined),
});

const textBlock = z.object({
  type: z.enum(['paragraph', 'quote']),
  id,
  align: z.enum(alignments).optional().catch(undefined),
  children: z.array(leaf).max(episodeLimits.leaves),
});

const imageBlock = z.object({
  type: z.literal('image'),
  id,
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  alt: line({ max: episodeLimits.alt }).default(''),
  width: side,
  height: side,
  aiGenerated: flag,
});

function tidy(block: z.output<typeof textBlock | typeof imageBlock>): Block {
  if (block.type === 'image') {
    const { aiGenerated, ...image } = block;
    return { ...image, ...(aiGenerated && { aiGenerated }), children: [{ text: '' }] };
  }
  const { align, children, ...rest } = block;
  // Joined first, so that a syllable whose letters arrive in two leaves is composed.
  const cleaned = mergeLeaves(children).map((child) => ({ ...child, text: cleanText(child.text) }));
  return { ...rest, ...(align && { align }), children: mergeLeaves(cleaned) };
}

/** Cleans a document for storing: unknown keys are dropped, ids repaired, and the limits enforced. */
export const episodeDocument = z
  .array(z.discriminatedUnion('type', [textBlock, imageBlock]))
  .max(episodeLimits.blocks)
  .transform((blocks): EpisodeDocument =>
    blocks.length > 0 ? repairBlockIds(blocks.map(tidy)) : documentFromText(''),
  )
  .check(({ value, issues }) => {
    const sizes = [
      ['string', episodeLimits.characters, countCharacters(documentText(value)).withSpaces],
      ['array', episodeLimits.leaves, value.reduce((sum, block) => sum + block.children.length, 0)],
      ['array', episodeLimits.images, value.filter((block) => block.type === 'image').length],
    ] as const;
    for (const [origin, maximum, size] of sizes) {
      if (size > maximum) issues.push({ code: 'too_big', origin, maximum, input: value });
    }
  });
