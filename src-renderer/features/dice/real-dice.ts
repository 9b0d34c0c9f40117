import type { RealDice } from '#shared/dice/roll.ts';
import { toast } from '#renderer/ui/toasts.svelte.ts';

export const REAL_DICE_HINT =
  'Every face in order, with the Wild Die and its rerolls last. Or = and the result.';

/** Reads `5 4 6`, or Fate dice's `+ - 0`, as faces and `=15` as a result. Undefined for no text; null, with a toast, for other text. */
export function readRealDice(typed: string): RealDice | undefined | null {
  const text = typed.trim().replaceAll('−', '-');
  if (!text) return undefined;
  if (/^=\s*-?\d+$/.test(text)) return Number(text.slice(1));
  // Between other numbers, a plus only divides them.
  if (/^[\s,+0-]+$/.test(text) || (/^[\s,+01-]+$/.test(text) && /-|^\+/.test(text)))
    return (text.match(/[+-]?1|[+0-]/g) ?? []).map((face) => Number(face.replace(/[+-]$/, '$&1')));
  if (/^\d+([\s,+]+\d+)*$/.test(text)) return text.split(/\D+/).map(Number);
  toast('Type the faces with spaces between them, such as 5 4 6, or the result, such as =15.', {
    problem: true,
  });
  return null;
}
