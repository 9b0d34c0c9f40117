import type { InputOf, ResultOf } from '#main/api/table.ts';

export type OpenNote = ResultOf<'notes/get'>;
export type EditNote = (changes: InputOf<'notes/edit'>['changes']) => Promise<unknown>;
