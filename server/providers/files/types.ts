/** Keys are our own: lower-case path segments, never anything that a user typed. */
export interface FileStore {
  name: 'local' | 's3';
  /** Absent where the store cannot tell. */
  hasRoom?(): Promise<boolean>;
  put(key: string, content: Buffer): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  remove(key: string): Promise<void>;
  /** Every key, in no stated order. */
  list(): AsyncIterable<string>;
}

export interface S3Settings {
  /** The bucket's address, with its name in the host or as the path. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** For one attempt. */
  deadlineMs: number;
}

export type FileSettings = S3Settings | { folder: string; sync: boolean };

/** The store cannot be reached just now, and a later try may work. */
export class FileStoreAway extends Error {}
