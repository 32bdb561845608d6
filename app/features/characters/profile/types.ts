import type { Outputs } from '#app/lib/api.ts';

export type Profile = Outputs['characters']['get'];
export type Workshop = Outputs['characters']['workshop'];
export type Work = NonNullable<Workshop['work']['image']>;

/** `closeTo` works without JavaScript. */
export type Closing = { closeTo: string; onClose?: undefined } | { closeTo?: undefined; onClose: () => void };
