export { characterAction as action } from '#app/features/characters/actions/action.server.ts';
