export function svg(
  width: number,
  height: number,
  content: string,
  viewBox = `0 0 ${width} ${height}`,
): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}" preserveAspectRatio="xMidYMid slice">${content}</svg>`,
  );
}

export function gradient(id: string, [from, to]: readonly [string, string]): string {
  return `<linearGradient id="${id}" x1=".3" y1="0" x2=".7" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>`;
}
