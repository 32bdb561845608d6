export interface Stage {
  advance(steps?: number): void;
  finish(): void;
}

/** Begins one stage of a long command. */
export type Progress = (label: string, total?: number) => Stage;
