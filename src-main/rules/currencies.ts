import { DEBT, MONEY, POINTS, type Currency } from '#shared/currency.ts';

export const characterPoints: Currency = { id: POINTS, name: 'Points', unit: 'CP', kind: 'points' };

/** Money and debt. They are `quiet` in a game that prints no prices, until the GM uses them. */
export function moneyIn(unit: string, { quiet = false } = {}): Currency[] {
  return [
    { id: MONEY, name: 'Money', unit, kind: 'money', quiet },
    { id: DEBT, name: 'Debt', unit, kind: 'debt', quiet: true },
  ];
}
