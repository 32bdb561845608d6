export { planOf, type Plan } from './plan.ts';
