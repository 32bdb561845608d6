export { reserveCost, withReservedCost, type Workload } from './budget.ts';
export { drawImage, generateValue, streamText } from './calls.ts';
export { capsInput, setCaps } from './caps.ts';
export { spending, spendingToday } from './spending.ts';
export { withFreeCall } from './free-calls.ts';
