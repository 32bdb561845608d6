export { deliverPlan, endSubscription, recordFailedRenewal, resumePlan, takeBackPlan } from './lifecycle.ts';
export { listPlans, plan, planOf } from './plan-of.ts';
export { changeSubscription, isRunning, subscriptionOf, type Subscription } from './subscription.ts';
export { planChanged } from './subscription.ts';
