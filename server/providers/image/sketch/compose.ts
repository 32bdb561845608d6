import type { Look } from '../types.ts';
import { chance, pick } from './choose.ts';
import { drawFigure } from './figure.ts';
import { readMood, scatter } from './mood.ts';
import { backdrops, gradient, svg } from './paint.ts';
import { readTraits } from './traits.ts';

const scenes = { landscape: { width: 1344, height: 768 }, portrait: { width: 1024, height: 1280 } };
const mostFigures = 3;

export function composePortrait(look: Look): Buffer {
  const { rose, ...others } = backdrops;
  const backdrop = pick<readonly [string, string]>(look.seed, 'backdrop', [rose, ...Object.values(others)]);
  const content = `${gradient('backdrop', backdrop)}
    <rect x="-45" y="-10" width="1080" height="1182" fill="url(#backdrop)"/>
    <circle cx="495" cy="510" r="415" fill="#fff" opacity=".42"/>
    ${drawFigure(look, readTraits(look))}`;
  return svg(1024, 1120, content, '-45 -10 1080 1181');
}

function hill(prompt: string, top: number, colour: string): string {
  const [left, crest, right] = ['left', 'crest', 'right'].map(
    (topic) => top + chance(prompt, `${topic}${top}`) * 110,
  );
  return `<path d="M0 ${left}Q336 ${top - 70} 672 ${crest}T1344 ${right}V768H0Z" fill="${colour}" opacity=".4"/>`;
}

/** Up to three people, turned toward each other, under a sky that follows the prompt. */
export function composeScene(looks: Look[], prompt: string, shape: keyof typeof scenes): Buffer {
  const { width, height } = scenes[shape];
  const mood = readMood(prompt);
  const cast = looks.slice(0, mostFigures);
  const scale = cast.length === mostFigures ? 0.5 : 0.56;
  const figures = cast.map((look, index) => {
    const offset = index - (cast.length - 1) / 2;
    const place = `translate(${width / 2 + offset * 0.61 * width * scale} ${height - 1170 * scale})`;
    const facing = `scale(${offset > 0 ? -scale : scale} ${scale}) translate(-495 0)`;
    return `<g transform="${place} ${facing}">${drawFigure(look, readTraits(look))}</g>`;
  });
  const content = `${gradient('sky', mood.sky)}<rect width="${width}" height="${height}" fill="url(#sky)"/>
    <g fill="#fffbea" transform="translate(${width - 1344})"><circle cx="1170" cy="130" r="104" opacity=".2"/><circle cx="1170" cy="130" r="62" opacity=".9"/></g>
    <g transform="translate(0 ${height - 768})">${[440, 530, 620].map((top) => hill(prompt, top, mood.land)).join('')}</g>
    <radialGradient id="glow"><stop stop-color="#fff" stop-opacity=".6"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
    <ellipse cx="${width / 2}" cy="${height - 368}" rx="${300 + cast.length * 170}" ry="380" fill="url(#glow)"/>
    ${scatter(mood, prompt, width, height)}${figures.join('')}`;
  return svg(width, height, content);
}
