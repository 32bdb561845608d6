import { laundry } from './laundry.ts';
import { lostProperty } from './lost-property.ts';
import { pension } from './pension.ts';
import type { SampleSerial } from './types.ts';
import { weather } from './weather.ts';

export const sampleSerials: SampleSerial[] = [weather, pension, laundry, lostProperty];
