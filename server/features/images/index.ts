export { readImage, readOriginal, storeImage, type StoredImage } from './store.ts';
