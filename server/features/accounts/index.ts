export { issueSetupLink } from './first-admin.ts';
export { createRequestContext, createUserContext } from './identify.ts';
export { preferencesInput, setPreferences } from './preferences.ts';
export { ageOf, toViewer, viewer } from './viewer.ts';
