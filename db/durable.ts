import { fsyncSync } from 'node:fs';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from './sync.ts';

/** The part of Emscripten's NODEFS that is used here. A folder's stream has no `nfd`. */
interface HostFiles {
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
  realPath(node: unknown): string;
}

/** PGlite's own file system ignores `fsync`. A failure is thrown, so no commit is acknowledged after it. */
class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const host = module.NODEFS as unknown as HostFiles;
      host.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) syncPath(host.realPath(node));
        else fsyncSync(nfd);
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/** Makes each commit wait for the disk. `-F` turns that off, and the default `fdatasync` does nothing in WebAssembly. */
export function durably(folder: string): PGliteOptions {
  const defaults = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  return { fs: new SyncingFS(folder), startParams: [...defaults, '-c', 'wal_sync_method=fsync'] };
}
