import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { sweepReservations } from './reservations.ts';

export const modelsFeature: Feature = { schedules: [sweepReservations], personalData };
