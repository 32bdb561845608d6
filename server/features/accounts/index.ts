export { displayNameKey } from './availability.ts';
export { assertInBrowser, confirmOwner, passwordHashOf } from './confirm-owner.ts';
export { offeredProviders, providerName } from './connections.ts';
export {
  assertMaySendAbroad,
  consentKind,
  consentsDue,
  editionOf,
  policiesTopic,
  policyVersions,
  publishPolicies,
} from './consents.ts';
export { issueSetupLink } from './first-admin.ts';
export { createRequestContext, createUserContext } from './identify.ts';
export { createLink } from './mail-links.ts';
export { changeProfile, changeStanding, removePhotos, returnPortraits, shutAccounts } from './members.ts';
export { preferencesInput, preferencesOf, setPreferences } from './preferences.ts';
export { awaitsVerifiedEmail, rewardsDue } from './rewards/claim.ts';
export { standardRewards } from './rewards/standard-rewards.ts';
export { endSession, endSessionsOf } from './sessions.ts';
export { forgiveSignIns } from './sign-in.ts';
export { isBlockedByAny, notMutedBy, setFollowing, setMuted, tiesTo } from './ties.ts';
export { vouchFor } from './verification/identity.ts';
export { ageOf, photoOf, toViewer, viewer } from './viewer.ts';
