import { router } from '#server/platform/trpc.ts';

export const memoryRouter = router({});
