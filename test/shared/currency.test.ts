import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, parseAmount } from '#shared/currency.ts';

const money = { id: 'money', name: 'Money', unit: '$', kind: 'money' };
const points = { id: 'points', name: 'Points', unit: 'CP', kind: 'points' };

test.each([
  ['1.250,50', 'de', 125_050],
  ['28.269', 'de', 2_826_900],
  ['1.250,50', 'en', 125_050],
  ['$1,250.5', 'en', 125_050],
  ['28,269', 'en', 2_826_900],
  ['12,5', 'en', 1250],
  ['1 250,50 €', 'fr', 125_050],
  ['1’250.50', 'de-CH', 125_050],
  ['1,00,000', 'en-IN', 10_000_000],
  ['−.5', 'en', -50],
])('%s in %s is %i hundredths', (text, locale, hundredths) => {
  expect(parseAmount(money, text, locale)).toBe(hundredths);
});

test.each([
  [money, '28.269', 'three decimals'],
  [money, '25-50', 'not an amount'],
  [money, '', 'not an amount'],
  [points, '2.5', 'whole numbers'],
  [points, '$40', 'is money, and this is for points'],
  [money, '2 cp', 'not an amount'],
])('an unclear amount is refused with its cause (%#)', (currency, text, cause) => {
  expect(() => parseAmount(currency, text, 'en')).toThrow(cause);
});

test.each(['2 cp', '2CP', '2 points', '2 Point'])('%s is 2 points', (text) => {
  expect(parseAmount(points, text, 'en')).toBe(2);
});

test('whatever is printed reads back as the same amount', async () => {
  const locales = fc.constantFrom('en', 'de', 'fr', 'es', 'de-CH', 'en-IN', 'pl', 'ja', 'ar');
  await fc.assert(
    fc.property(fc.constantFrom(money, points), fc.integer(), locales, (currency, amount, locale) => {
      expect(parseAmount(currency, formatAmount(currency, amount, locale), locale)).toBe(amount);
    }),
    { seed: 1, numRuns: 500 },
  );
});
