import type { LoaderFunctionArgs } from '@remix-run/node';

type FileInfo = Record<'fileName' | 'contentType', string>;

/** A name outside ASCII needs `filename*`. */
function headersOf({ fileName, contentType }: FileInfo): HeadersInit {
  const ascii = fileName.replace(/[^\w .-]/g, '_');
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return {
    'Content-Type': contentType,
    'Content-Disposition': `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`,
  };
}

/** Answers with a file that a procedure gave as base64. */
export function download(file: FileInfo & { content: string }): Response {
  return new Response(Buffer.from(file.content, 'base64'), { headers: headersOf(file) });
}

/** Answers with a file that is made as fast as the client takes it, and no further once the client has left. */
export function streamDownload(
  { context }: LoaderFunctionArgs,
  file: FileInfo & { body: ReadableStream<Uint8Array> },
): Response {
  const reader = file.body.getReader();
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        await context.drained();
        const { done, value } = await reader.read();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    },
    { highWaterMark: 0 },
  );
  const stop = (): void => void reader.cancel().catch(() => undefined);
  if (context.left?.aborted) stop();
  else context.left?.addEventListener('abort', stop);
  return new Response(body, { headers: headersOf(file) });
}
