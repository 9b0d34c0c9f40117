export interface Toast {
  message: string;
  problem?: boolean;
  /** It speaks of what is on screen, so it goes when that does. */
  local?: boolean;
  action?: { label: string; run: () => unknown };
}

/** The latest news, which fades, and the latest problem, which stays until it is dismissed or outdated. */
export const toasts = $state<{ news: Toast | null; problem: Toast | null }>({ news: null, problem: null });

const NEWS_MILLISECONDS = 6000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A problem is outdated once the GM leaves what caused it. */
export function outdateProblem(): void {
  toasts.problem = null;
}

addEventListener('hashchange', () => {
  outdateProblem();
  if (toasts.news?.local) toasts.news = null;
});

/** With no message, it only clears the last news. */
export function toast(message: string | null, options: Omit<Toast, 'message'> = {}): void {
  const next = message === null ? null : { message, ...options };
  if (options.problem) {
    toasts.problem = next;
    return;
  }
  toasts.news = next;
  outdateProblem();
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.news = null), NEWS_MILLISECONDS);
}
