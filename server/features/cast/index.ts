export { castOf, openCastOf, type Cast, type CastMember, type OpenMember } from './read.ts';
