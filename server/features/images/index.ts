export { drawOrCompensate } from './draw.ts';
export { assertStoreHealthy } from './health.ts';
export { maskOf, sizeOf } from './mask.ts';
export { storageOf, storageUse } from './quota.ts';
export {
  readImage,
  readOriginal,
  storeAsIs,
  storeDrawnImage,
  storeImage,
  type StoredImage,
} from './store.ts';
export { listImage, removeUnusedImages, settledBefore } from './sweep.ts';
export { markInspected } from './store.ts';
