export { action, default, ErrorBoundary, handle, loader } from './chat.$characterId.tarot.($drawId).tsx';
