const { stderr } = process;

function show(text: string): void {
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(text);
  stderr.clearLine(1);
}

export const hideProgress = (): void => show('');

/** Runs a job to its end, with a bar on standard error if that is a terminal. */
export async function withProgress<Report extends { progress: number }>(
  job: AsyncGenerator<Report>,
  onReport?: (report: Report) => void,
): Promise<Report> {
  const width = 30;
  let last: Report | undefined;
  try {
    for await (last of job) {
      onReport?.(last);
      const bar = '#'.repeat(Math.floor(width * last.progress)).padEnd(width, '.');
      show(`${bar} ${Math.floor(100 * last.progress)}%`);
    }
  } finally {
    hideProgress();
  }
  return last as Report;
}
