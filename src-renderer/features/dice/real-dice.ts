import type { RealDice } from '#shared/dice/roll.ts';
import { toast } from '#renderer/ui/toasts.svelte.ts';

export const REAL_DICE_HINT =
  'Every face in order, with the Wild Die and its rerolls last. Or = and the result.';

/** Reads `5 4 6` as faces and `=15` as a result. Undefined for no text; null, with a toast, for other text. */
export function readRealDice(typed: string): RealDice | undefined | null {
  const text = typed.trim();
  if (!text) return undefined;
  if (/^=\s*-?\d+$/.test(text)) return Number(text.slice(1));
  if (/^\d+([\s,+]+\d+)*$/.test(text)) return text.split(/\D+/).map(Number);
  toast('Type the faces with spaces between them, such as 5 4 6, or the result, such as =15.', {
    problem: true,
  });
  return null;
}
