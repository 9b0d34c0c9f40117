import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** Whether `product` is missing, or older than any of the files and folders that it is made from. */
export function isStale(product, sources) {
  return !existsSync(product) || sources.some((source) => lastChange(source) > statSync(product).mtimeMs);
}
