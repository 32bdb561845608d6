export { demoEpisode } from './demo/episode.ts';
export { restyle } from './demo/restyle.ts';
export { styleGuide, styleInput } from './guide.ts';
