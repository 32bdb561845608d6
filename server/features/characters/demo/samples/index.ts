import { bomi } from './bomi.ts';
import { duri } from './duri.ts';
import { eunseol } from './eunseol.ts';
import { geonu } from './geonu.ts';
import { haeju } from './haeju.ts';
import { igyeom } from './igyeom.ts';
import { jaeyun } from './jaeyun.ts';
import { muyeong } from './muyeong.ts';
import { nabi } from './nabi.ts';
import { serin } from './serin.ts';
import { sion } from './sion.ts';
import { sodam } from './sodam.ts';
import type { SampleCharacter } from './types.ts';

/** One for each K-personality. */
export const sampleCharacters: SampleCharacter[] = [
  eunseol,
  igyeom,
  bomi,
  duri,
  serin,
  jaeyun,
  haeju,
  geonu,
  sion,
  nabi,
  muyeong,
  sodam,
];
