import { formatAmount, type Currency } from '#shared/currency.ts';

export const locale: string = navigator.language;

const shortDay = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
const longDay = new Intl.DateTimeFormat(locale, { dateStyle: 'full', timeZone: 'UTC' });
const clock = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });
const moment = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });

export function amountText(currency: Currency, amount: number): string {
  return formatAmount(currency, amount, locale);
}

/** A calendar day, from `2027-01-16`. */
export function dayText(day: string, { long = false } = {}): string {
  return (long ? longDay : shortDay).format(new Date(day));
}

export function timeText(at: string): string {
  return clock.format(new Date(at));
}

export function momentText(at: string): string {
  return moment.format(new Date(at));
}
