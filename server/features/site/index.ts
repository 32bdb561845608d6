export { finishErasures } from './privacy/erase.ts';
export {
  deleteAgain,
  formerMemberIn,
  listFormerMembers,
  noteFormerMember,
} from './privacy/former-members.ts';
