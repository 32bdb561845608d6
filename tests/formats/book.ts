import sharp from 'sharp';
import { documentFromText, type Block } from '#domain/novels/document.ts';
import type { Book } from '#server/formats/manuscripts/index.ts';

export const [cover, drawn, lost] = ['a', 'b', 'c'].map((letter) => letter.repeat(64));
const image = (hash: string, aiGenerated = false): Block => ({
  type: 'image',
  id: 'i',
  hash,
  alt: '"달" <밤>',
  width: 600,
  height: 400,
  aiGenerated,
  children: [{ text: '' }],
});

export const loadImage = async (hash: string) =>
  hash === lost
    ? undefined
    : sharp({
        create: { width: 600, height: 400, channels: 3, background: hash === cover ? '#a86' : '#68a' },
      })
        .webp()
        .toBuffer();

export const book: Book = {
  id: '6f1c2b1e-5a3d-4c8e-9b7a-0d2e4f6a8c10',
  title: '달의 서고 & <script>',
  author: '서윤',
  language: 'ko',
  description: '첫 줄\n둘째 줄',
  modifiedAt: new Date('2026-01-02T03:04:05.678Z'),
  cover,
  episodes: [
    {
      title: '제1화 <만남> & "이별"',
      document: [
        {
          type: 'paragraph',
          id: 'a',
          children: [
            { text: '\u3000비가 ' },
            { text: '몹시', bold: true, italic: true },
            { text: '\t왔다.\n', underline: true, font: 'cursive' },
          ],
        },
        image(drawn, true),
        { type: 'quote', id: 'b', align: 'center', children: [{ text: '한 줄\n두  줄 😀 <script>' }] },
        image(drawn),
        image(lost),
      ],
    },
    { title: '그날 밤, 우리는.', document: documentFromText('\n2화\n\n\n# 제목 아님\n**별표**\n목차\n') },
    { title: '빈 회차', document: documentFromText('') },
    { title: '빈 회차', document: documentFromText('끝.') },
  ],
};
