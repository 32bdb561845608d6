/** Answers with a file that a procedure gave as base64. A name outside ASCII needs `filename*`. */
export function download({
  fileName,
  contentType,
  content,
}: Record<'fileName' | 'contentType' | 'content', string>): Response {
  const ascii = fileName.replace(/[^\w .-]/g, '_');
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return new Response(Buffer.from(content, 'base64'), {
    headers: {
      'Content-Type': contentType,
      'Content-Disposition': `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`,
    },
  });
}
