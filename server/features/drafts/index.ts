export { deleteDraftsAbout, saveOrigin } from './drafts.ts';
