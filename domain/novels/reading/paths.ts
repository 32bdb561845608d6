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

/** The thread that a comment is in. */
export function commentPath({
  id,
  novelId,
  episodeId,
  parentId,
}: { id: string; novelId: string } & Record<'episodeId' | 'parentId', string | null>): string {
  const subject = episodeId ? episodePath(novelId, episodeId) : novelPath(novelId);
  return `${subject}/comments?thread=${parentId ?? id}#c-${id}`;
}
