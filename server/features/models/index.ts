export { drawImage, generateValue, streamText } from './calls.ts';
export { caps, setCaps } from './caps.ts';
export { assertWithinCaps, spending, spendingToday } from './spending.ts';
export { withFreeCall } from './free-calls.ts';
