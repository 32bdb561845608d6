import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import * as workbook from '#server/features/earnings/settlements/workbook/export.ts';
import * as dataExport from '#server/features/site/privacy/export.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let author: Member;
beforeAll(async () => {
  site = await startSite({ http: true });
  author = await site.signUp({ isAuthor: true });
});
afterAll(() => site.stop());

const downloads = [
  ['GET', '/author/settlements/download', () => vi.spyOn(workbook, 'exportOwn')],
  ['POST', '/settings/export', () => vi.spyOn(dataExport, 'exportData')],
] as const;

/** Starts a download of a file that never ends by itself. */
async function begin(...[method, path, spy]: (typeof downloads)[number]) {
  const cancel = vi.fn();
  let source!: ReadableStreamDefaultController;
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => void (source = controller),
    pull: (controller) => controller.enqueue(randomBytes(65_536)),
    cancel,
  });
  spy().mockResolvedValueOnce({ fileName: 'file', contentType: 'application/zip', body });
  const headers = { Cookie: author.cookieHeader(), Origin: site.url };
  const received = (await fetch(site.url + path, { method, headers })).body!;
  return { received, source, cancel };
}

test.each(downloads)('%s %s stops making its file when the client leaves', async (...download) => {
  const { received, cancel } = await begin(...download);
  expect(cancel).not.toHaveBeenCalled();
  await received.cancel();
  await expect.poll(() => cancel).toHaveBeenCalledOnce();
});

test.each(downloads)(
  '%s %s breaks off a file that fails, so that half is not taken for whole',
  async (...download) => {
    const { received, source } = await begin(...download);
    source.error(new Error('The disk is full'));
    await expect(received.pipeTo(new WritableStream())).rejects.toThrow('terminated');
    expect((await fetch(`${site.url}/healthz`)).status).toBe(200);
  },
);
