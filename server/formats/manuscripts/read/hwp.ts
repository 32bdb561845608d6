import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { AppError } from '#server/platform/errors.ts';
import { toBuffer } from '../../bytes.ts';

/** 512 MB in WebAssembly's pages of 64 kB, as LEB128. */
const mostPages = [0x80, 0x40];
const memorySection = 5;

/** A thread's heap limit does not cover WebAssembly, so the module is made to declare a maximum of its own. */
function withMemoryLimit(wasm: Buffer): Buffer {
  for (let start = 8; ;) {
    let [body, size, byte] = [start + 1, 0, 0x80];
    for (let shift = 0; byte & 0x80; shift += 7) size |= ((byte = wasm.readUInt8(body++)) & 0x7f) << shift;
    if (wasm[start] === memorySection) {
      // One memory, a flag that says whether it has a maximum, and its first size.
      if (wasm.readUInt16BE(body) !== 0x0100)
        throw new Error('The HWP converter declares its memory differently');
      const limited = [1, 1, ...wasm.subarray(body + 2, body + size), ...mostPages];
      const section = Buffer.from([memorySection, limited.length, ...limited]);
      return Buffer.concat([wasm.subarray(0, start), section, wasm.subarray(body + size)]);
    }
    start = body + size;
  }
}

// The library keeps one instance for each thread, which never shrinks and is not sound after a fault. So each file has a thread.
const conversion = `
  const { parentPort, workerData: { library, module, file } } = require('node:worker_threads');
  import(library).then(({ initSync, HwpDocument }) => {
    initSync({ module });
    try {
      parentPort.postMessage({ hwpx: new HwpDocument(file).exportHwpx() });
    } catch (error) {
      parentPort.postMessage({ fault: String(error) });
    }
  });`;

/** Converts a binary 한글 document to HWPX. */
export async function hwpxOf(file: Buffer): Promise<Buffer> {
  const library = pathToFileURL(createRequire(import.meta.url).resolve('@rhwp/core'));
  const module = withMemoryLimit(await readFile(new URL('rhwp_bg.wasm', library)));
  const workerData = { library: library.href, module, file };
  // What the library prints about a bad file is not for the site's log.
  const thread = new Worker(conversion, { eval: true, workerData, execArgv: [], stdout: true, stderr: true });
  try {
    const [{ hwpx, fault = '' }] = (await once(thread, 'message')) as [{ hwpx?: Uint8Array; fault?: string }];
    if (hwpx) return toBuffer(hwpx);
    throw new AppError(/비밀번호|DRM/.test(fault) ? 'files.encrypted' : 'files.binaryHwp');
  } finally {
    await thread.terminate();
  }
}
