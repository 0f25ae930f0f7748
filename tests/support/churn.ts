import { randomSource } from './random.ts';

/** Customers of whom about 7% leave, and no group mostly so. The first row holds the names. */
export function customers(seed: number, count: number): string[][] {
  const random = randomSource(seed);
  const rows = Array.from({ length: count }, () => {
    const contract = random.pick(['monthly', 'yearly', 'two years']);
    const [months, calls] = [random.between(1, 60), random.between(0, 5)];
    const risk = contract !== 'monthly' ? 0.015 : calls >= 4 ? 0.36 : months <= 10 ? 0.3 : 0.04;
    const region = random.pick(['north', 'south', 'east', 'west']);
    return [contract, months, calls, region, random.chance(risk) ? 'yes' : 'no'].map(String);
  });
  return [['contract', 'months', 'calls', 'region', 'churn'], ...rows];
}

export const customersCsv = (seed: number, count: number) => customers(seed, count).join('\n');
