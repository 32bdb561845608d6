/** Some models refuse a parameter, and no list of them stays true. Each is named by what a refusal of it says. */
const signs = { maxTokens: /max_completion_tokens/, effort: /effort|thinking|reasoning/i };

export type Parameter = keyof typeof signs;

function refusedIn(error: unknown): Parameter[] {
  if (!(error instanceof Error && 'status' in error && (error.status === 400 || error.status === 422)))
    return [];
  return (Object.keys(signs) as Parameter[]).filter((name) => signs[name].test(error.message));
}

/** Sends a request again without what the model refused, which costs nothing, and remembers what worked. */
export class Fallbacks {
  private readonly refused = new Map<string, Parameter[]>();

  async send<Answer>(
    model: string,
    request: (without: Parameter[]) => Promise<Answer>,
    without = this.refused.get(model) ?? [],
  ): Promise<Answer> {
    try {
      const answer = await request(without);
      if (without.length > 0) this.refused.set(model, without);
      return answer;
    } catch (error) {
      const next = refusedIn(error).find((name) => !without.includes(name));
      if (!next) throw error;
      return this.send(model, request, [...without, next]);
    }
  }
}
