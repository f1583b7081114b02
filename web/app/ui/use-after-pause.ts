import { useEffect } from 'preact/hooks';

/**
 * Starts `work` once `key` has stayed the same for so long, so that a dragged slider starts none.
 * Its signal aborts when the key changes. A null key starts nothing.
 */
export function useAfterPause(
  key: string | null,
  milliseconds: number,
  work: (signal: AbortSignal) => void,
): void {
  useEffect(() => {
    if (key === null) return;
    const controller = new AbortController();
    const timer = setTimeout(work, milliseconds, controller.signal);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key]);
}
