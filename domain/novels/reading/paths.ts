export function novelPath(novelId: string): string {
  return `/novels/${novelId}`;
}

/** With a block, it opens at that paragraph. */
export function episodePath(novelId: string, episodeId: string, blockId?: string | null): string {
  return `${novelPath(novelId)}/episodes/${episodeId}${blockId ? `#p-${blockId}` : ''}`;
}

export function noticesPath(novelId: string): string {
  return `${novelPath(novelId)}/notices`;
}

/** With an episode, the dialog leads back to that episode's end. */
export function tipPath(novelId: string, episodeId?: string): string {
  return `${novelPath(novelId)}/tip${episodeId ? `?episode=${episodeId}` : ''}`;
}

export function authorPath(username: string): string {
  return `/authors/${encodeURIComponent(username)}`;
}

export const receivedTipsPath = '/author/settlements#tips';
