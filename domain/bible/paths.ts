export function biblePath(novelId: string, episodeId?: string): string {
  return `/author/novels/${novelId}/bible${episodeId ? `?episode=${episodeId}` : ''}`;
}
