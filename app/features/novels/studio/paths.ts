export const studioPath = '/author/novels';

export function novelPath(novelId: string): string {
  return `${studioPath}/${novelId}`;
}

export function episodePath(novelId: string, episodeId: string): string {
  return `${novelPath(novelId)}/episodes/${episodeId}`;
}

/** A query string that keeps the page and closes its dialog. */
export function withoutDialog(search: URLSearchParams): string {
  const kept = [...search].filter(([name]) => !['dialog', 'episode', 'index'].includes(name));
  return `?${new URLSearchParams(kept).toString()}`;
}

/** Where a button of the editor leads once the draft is saved: one of its dialogs, the outline, or the form that has the AI go on. */
export function editorPagePath(novelId: string, episodeId: string, page: string): string {
  if (page === 'outline') return `${novelPath(novelId)}/outline?episode=${episodeId}`;
  return page === 'ai-episode'
    ? `${novelPath(novelId)}/ai-episode?episode=${episodeId}`
    : `${episodePath(novelId, episodeId)}/${page}`;
}
