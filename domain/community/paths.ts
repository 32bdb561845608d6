import { authorPath, episodePath, novelPath } from '../novels/reading/paths.ts';

/** What comments are on: a character, or a novel and perhaps one of its episodes. */
export type Place = Record<'characterId' | 'novelId' | 'episodeId', string | null>;

export function characterPath(characterId: string): string {
  return `/characters/${characterId}`;
}

/** The work on a creator's page. No other member's address starts this way, as it might with the name alone. */
export function workPath(username: string): string {
  return `${authorPath(username)}#work`;
}

export function commentsPath({ characterId, novelId, episodeId }: Place): string {
  if (!novelId) return `${characterPath(String(characterId))}/comments`;
  return `${episodeId ? episodePath(novelId, episodeId) : novelPath(novelId)}/comments`;
}

/** The thread that a comment is in. */
export function commentPath(comment: Place & { id: string; parentId: string | null }): string {
  return `${commentsPath(comment)}?thread=${comment.parentId ?? comment.id}#c-${comment.id}`;
}
