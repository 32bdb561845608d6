export const castLimits = {
  members: 12,
  relationships: 30,
  relationshipLabel: 20,
  relationshipDescription: 300,
} as const;

export const personaLimits = { name: 40, description: 300, personality: 500, speech: 500 } as const;

/** What an author lets readers know of a cast member. It is all that a reader's chat is told. */
export type Persona = Record<keyof typeof personaLimits, string>;

export interface Relationship {
  fromId: string;
  toId: string;
  /** A word or two: "rivals", "owes a debt to". */
  label: string;
  description: string;
  /** False when it is only how `from` stands towards `to`. */
  isMutual: boolean;
}
