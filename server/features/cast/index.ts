export { castOf, openCastOf, type Cast, type CastMember, type OpenMember } from './read.ts';
export { changeCast } from './members.ts';
export { acceptableAmong, relationship, replaceRelationships, withProposal } from './relationships.ts';
export { suggestionsFor } from './view.ts';
