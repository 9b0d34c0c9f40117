import { z } from 'zod';

/** The wrap-up grid's columns of shorthand, such as `rifle 12, pistol 3`. */
export const columnSchema = z.enum(['spent', 'wounds', 'ammunition', 'losses', 'supports']);
export type Column = z.infer<typeof columnSchema>;

export const columnNames: Record<Column, string> = {
  spent: 'Spent on',
  wounds: 'Wounds',
  ammunition: 'Fired',
  losses: 'Lost',
  supports: 'Support used',
};
