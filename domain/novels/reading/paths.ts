export function novelPath(novelId: string): string {
  return `/novels/${novelId}`;
}

/** With a block, it opens at that paragraph. */
export function episodePath(novelId: string, episodeId: string, blockId?: string | null): string {
  return `${novelPath(novelId)}/episodes/${episodeId}${blockId ? `#p-${blockId}` : ''}`;
}

export function authorPath(username: string): string {
  return `/authors/${encodeURIComponent(username)}`;
}
