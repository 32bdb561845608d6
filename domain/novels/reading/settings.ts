export const readerChoices = {
  mode: ['scroll', 'pages'],
  size: ['15', '17', '19', '22', '26'],
  typeface: ['serif', 'sans'],
  spacing: ['tight', 'normal', 'loose'],
  theme: ['auto', 'white', 'sepia', 'night'],
  /** Which paragraphs show their comment button: those with comments, all of them, or none. */
  marks: ['some', 'all', 'none'],
} as const;

export type ReaderSettings = { [Name in keyof typeof readerChoices]: (typeof readerChoices)[Name][number] };

const usualSettings: ReaderSettings = {
  mode: 'scroll',
  size: '17',
  typeface: 'serif',
  spacing: 'normal',
  theme: 'auto',
  marks: 'some',
};

/** Whatever is missing or is not a choice takes its default. */
export function toReaderSettings(given: Record<string, unknown>): ReaderSettings {
  const chosen = Object.entries(readerChoices)
    .filter(([name, choices]) => choices.some((choice) => choice === given[name]))
    .map(([name]) => [name, given[name]]);
  return { ...usualSettings, ...(Object.fromEntries(chosen) as Partial<ReaderSettings>) };
}
