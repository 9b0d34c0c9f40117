import { Refusal } from './refusal.ts';

/** Anything that the ledger counts. Amounts of `money` and `debt` are in hundredths. */
export interface Currency {
  id: string;
  name: string;
  /** Follows an amount ("CP"), or goes before it for money and debt ("$"). */
  unit: string;
  /** `points` buy advances; a `token`, such as fate, is spent on rolls; only missions hold an `allowance`. */
  kind: 'points' | 'token' | 'money' | 'debt' | 'allowance';
  /** Left off sheets and overviews while its balance is zero. */
  quiet?: boolean;
}

export const POINTS = 'points';
export const MONEY = 'money';
export const DEBT = 'debt';

export function isMoney(currency: Currency): boolean {
  return currency.kind === 'money' || currency.kind === 'debt';
}

const formats = new Map<string | undefined, Intl.NumberFormat>();

function numberFormat(locale: string | undefined): Intl.NumberFormat {
  let format = formats.get(locale);
  if (!format) {
    format = new Intl.NumberFormat(locale, {
      minimumFractionDigits: 2,
      trailingZeroDisplay: 'stripIfInteger',
      numberingSystem: 'latn',
    });
    formats.set(locale, format);
  }
  return format;
}

/** The bare number, as `parseAmount` reads it back: `1,250.50`, `4`. */
export function formatNumber(currency: Currency, amount: number, locale?: string): string {
  const size = Math.abs(amount) / (isMoney(currency) ? 100 : 1);
  return `${amount < 0 ? '−' : ''}${numberFormat(locale).format(size)}`;
}

/** `$1,250.50`, `−4 CP`. */
export function formatAmount(currency: Currency, amount: number, locale?: string): string {
  const size = formatNumber(currency, Math.abs(amount), locale);
  return `${amount < 0 ? '−' : ''}${isMoney(currency) ? currency.unit + size : `${size} ${currency.unit}`}`;
}

/** The text without the currency's unit, name or sign, or null if it has none. Any sign, such as €, means money. */
export function withoutMark(currency: Currency, text: string): string | null {
  const typed = text.toLowerCase();
  const words = [currency.name, currency.unit].map((word) => word.trim().toLowerCase());
  const marks = [...words, ...words.map((word) => word.replace(/s$/, ''))].filter(Boolean);
  const mark = marks.sort((a, b) => b.length - a.length).find((each) => typed.includes(each));
  const rest = mark ? typed.replace(mark, '') : typed;
  const bare = isMoney(currency) ? rest.replace(/\p{Sc}/gu, '') : rest;
  return bare === typed ? null : bare;
}

/**
 * Reads an amount as people type it. Either mark may be the decimal one; the locale decides only where
 * the digits cannot, as in `28.269`.
 */
export function parseAmount(currency: Currency, text: string, locale?: string): number {
  if (!isMoney(currency) && /\p{Sc}/u.test(text))
    throw new Refusal(`"${text}" is money, and this is for ${currency.name.toLowerCase()}.`);
  const bare = (withoutMark(currency, text) ?? text).replace(/[\s'’]/gu, '').replace(/[−–]/, '-');
  const parts =
    /^(?<sign>[+-]?)(?<whole>[1-9]\d{0,2}(?<group>[.,])(?:\d{2,3}\k<group>)*\d{3}|\d*)(?:(?<point>[.,])(?<cents>\d{1,2}))?$/.exec(
      bare,
    )?.groups;
  if (!parts || !/\d/.test(bare) || (parts.point && parts.point === parts.group)) {
    throw new Refusal(
      `"${text}" is not an amount such as ${formatNumber(currency, isMoney(currency) ? 125050 : 4, locale)}.`,
    );
  }
  const { sign, whole = '', group, point, cents = '' } = parts;
  const decimalMark = numberFormat(locale).format(0.5).charAt(1);
  if (group === decimalMark && !point && whole.split(group).length === 2) {
    throw new Refusal(
      `"${text}" has three decimals. If you mean thousands, type ${whole.replace(group, '')}.`,
    );
  }
  if (!isMoney(currency) && Number(cents) > 0)
    throw new Refusal(`${currency.name} come in whole numbers, not "${text}".`);
  const units = Number(whole.replace(/\D/g, ''));
  const size = isMoney(currency) ? units * 100 + Number(cents.padEnd(2, '0')) : units;
  return sign === '-' ? 0 - size : size;
}
