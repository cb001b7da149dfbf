import { MEASUREMENT_NAMES, MEASUREMENTS } from '../../src/domain/measurements/list.ts';
import { addDays } from '../../src/domain/pricing/timing.ts';

export const inDays = (days) => addDays(new Date().toISOString().slice(0, 10), days);

export const ADDRESS = {
  name: 'Bride',
  line1: '1 Example Road',
  line2: '',
  city: 'Singapore',
  region: '',
  postcode: '000000',
  country: 'SG',
  phone: '',
};

/** Every measurement, each a little below the middle of its usual range. */
export const TAPE = {
  valuesCm: Object.fromEntries(
    MEASUREMENT_NAMES.map((name) => {
      const { min, max } = MEASUREMENTS[name].usual;
      return [name, Math.round(min + (max - min) * 0.35)];
    }),
  ),
  takenBy: 'A dressmaker',
  notes: '',
};

export const SHIPMENT = { carrier: 'DHL', trackingNumber: 'JD0146', trackingUrl: null };

/** 130,001 minor units in all. */
export const sampleTerms = (changes = {}) => ({
  lines: [
    { label: 'Satin', amount: 40_001 },
    { label: 'Making', amount: 80_000 },
  ],
  rush: null,
  shipping: 0,
  tax: 7000,
  duties: 3000,
  depositPercent: 50,
  expiresOn: inDays(14),
  deliveryDate: inDays(100),
  note: '',
  ...changes,
});
