export { grantSignUpReward } from './sign-up-reward.ts';
