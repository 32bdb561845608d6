export { finishErasures } from './erase.ts';
export { deleteAgain, formerMemberIn, listFormerMembers, noteFormerMember } from './former-members.ts';
