export { gapsInData, gapsInSettings, lastBackup, type Gap } from './admin/launch.ts';
export type { Case, InputSize, Measured, Tally } from './margins/measured.ts';
export { marginsOf, readBooks, type Books, type Margins } from './margins/table.ts';
export { finishErasures } from './privacy/erase.ts';
export {
  deleteAgain,
  formerMemberIn,
  listFormerMembers,
  noteFormerMember,
} from './privacy/former-members.ts';
