export { awaitsVerifiedEmail, grantSignUpReward, rewardsDue } from './claim.ts';
