export { confirmOwner } from './confirm-owner.ts';
export { issueSetupLink } from './first-admin.ts';
export { createRequestContext, createUserContext } from './identify.ts';
export { preferencesInput, preferencesOf, setPreferences } from './preferences.ts';
export { displayNameKey, takenFault } from './availability.ts';
export { endSessionsOf } from './sessions.ts';
export { ageOf, photoOf, toViewer, viewer } from './viewer.ts';
