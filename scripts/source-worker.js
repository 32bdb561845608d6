// A worker thread's entry when the server runs from its TypeScript source, as in development and tests.
import { register } from 'tsx/esm/api';

register();
export default (await import('../server/formats/worker.ts')).default;
