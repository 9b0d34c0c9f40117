import { resolve } from 'node:path';
import { z } from 'zod';

/** A file or folder on this computer. */
export const path = z
  .string()
  .regex(/^[^\0]{1,4096}$/, 'must be the path of a file or folder')
  .transform((given) => resolve(given));
