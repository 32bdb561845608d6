export { drawOrCompensate } from './draw.ts';
export { assertStoreHealthy } from './health.ts';
export { maskOf, sizeOf } from './mask.ts';
export { readImage, readOriginal, storeImage, type StoredImage } from './store.ts';
export { listImage, removeUnusedImages, settledBefore } from './sweep.ts';
