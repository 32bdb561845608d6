import type { Feature } from '#server/platform/feature.ts';
import { sweepReservations } from './models/reservations.ts';
import { personalData } from './personal-data.ts';

export const aiFeature: Feature = {
  schedules: [sweepReservations],
  personalData,
};
