export { assertInBrowser, confirmOwner, passwordHashOf } from './confirm-owner.ts';
export { issueSetupLink } from './first-admin.ts';
export { createRequestContext, createUserContext } from './identify.ts';
export { createLink } from './mail-links.ts';
export { preferencesInput, preferencesOf, setPreferences } from './preferences.ts';
export { displayNameKey } from './availability.ts';
export { endSession, endSessionsOf } from './sessions.ts';
export { forgiveSignIns } from './sign-in.ts';
export { ageOf, photoOf, toViewer, viewer } from './viewer.ts';
