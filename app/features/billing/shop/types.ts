import type { Outputs } from '#app/lib/api.ts';

export type Catalogue = Outputs['shop']['catalogue'];
export type Order = Outputs['shop']['checkout'];
export type Till = Outputs['shop']['till'];
