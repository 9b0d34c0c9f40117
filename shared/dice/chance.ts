/** `44%`. Only the impossible reads 0%, and only the certain 100%. */
export function formatChance(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const percent = chance * 100;
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (percent < least) return `<${least.toFixed(decimals)}%`;
  if (percent > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}
