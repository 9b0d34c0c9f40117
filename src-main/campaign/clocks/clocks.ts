import { clockSchema } from '#shared/clocks.ts';
import { table } from '#main/store/table.ts';

export const clocks = table('clocks', 'clock', clockSchema);
