import { failureOf } from '#app/lib/action.server.ts';

/** Says what was being done when a failure has only the general text. One with a reason of its own keeps it. */
export async function explained<Result>(
  work: Promise<Result>,
  message: string,
  code = 'server.unexpected',
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    const failure = failureOf(error);
    if (failure.code !== code) throw error;
    throw Object.assign(new Error(message), { failure: { ...failure, message } });
  }
}
