export { drawImage, generateValue, streamText } from './calls.ts';
export { assertWithinCaps } from './spending.ts';
export { spendFreeCall } from './free-calls.ts';
