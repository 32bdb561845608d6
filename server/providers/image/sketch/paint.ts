import type { colourWords } from './keywords.ts';

export type Colour = (typeof colourWords)[number][0];

/** Hair has no outline, so even white is deep enough to stand on a pale background. Eyes double as line work. */
export const colours: Record<Colour, { hair: string; eyes: string; clothes: string }> = {
  black: { hair: '#2b2730', eyes: '#000000', clothes: '#30323d' },
  navy: { hair: '#26304d', eyes: '#121c40', clothes: '#26365e' },
  brown: { hair: '#7a4b34', eyes: '#33190d', clothes: '#8a6046' },
  auburn: { hair: '#ad5d34', eyes: '#5e2a0c', clothes: '#e26a49' },
  gold: { hair: '#dba74a', eyes: '#66430a', clothes: '#e9b84a' },
  silver: { hair: '#9d9db5', eyes: '#414557', clothes: '#bcc1ce' },
  grey: { hair: '#747087', eyes: '#333643', clothes: '#777c8a' },
  white: { hair: '#b9b7cc', eyes: '#414557', clothes: '#fbfaf7' },
  beige: { hair: '#b5936f', eyes: '#4d3620', clothes: '#e3cfb0' },
  red: { hair: '#b7455a', eyes: '#701222', clothes: '#a32f42' },
  pink: { hair: '#e287a5', eyes: '#782349', clothes: '#ee9db3' },
  green: { hair: '#3f7d69', eyes: '#0f4633', clothes: '#2f6c60' },
  blue: { hair: '#5c6fc4', eyes: '#163a7d', clothes: '#5583cc' },
  purple: { hair: '#56427f', eyes: '#3d1f70', clothes: '#5b4a9c' },
};

export const skins = { pale: '#fff1e8', light: '#fdeadd', warm: '#f8d9bf', tan: '#dfac83', deep: '#a9724f' };

export const backdrops = {
  rose: ['#ffe3e0', '#f7aebd'],
  peach: ['#ffeed6', '#fbbc9b'],
  butter: ['#fff6d2', '#f5d281'],
  mint: ['#e3f6e3', '#9fd6c0'],
  sky: ['#e0f0ff', '#a3c3f2'],
  lilac: ['#f0e6ff', '#bbaaf0'],
} as const;

export function svg(
  width: number,
  height: number,
  content: string,
  viewBox = `0 0 ${width} ${height}`,
): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}" preserveAspectRatio="xMidYMid slice">${content}</svg>`,
  );
}

export function gradient(id: string, [from, to]: readonly [string, string]): string {
  return `<linearGradient id="${id}" x1=".3" y1="0" x2=".7" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>`;
}
