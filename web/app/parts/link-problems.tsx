// A link that this page cannot read may be from a later release, so the host is asked first.
import { useEffect, useState } from 'preact/hooks';
import { checkRelease, fetchRelease } from '../state/release.js';
import { unsavedWork } from '../state/unsaved.js';
import { keptSignal } from '../ui/kept.js';
import { Notice } from '../ui/notice.js';

const mostProblemsShown = 5;

type Finding = 'checking' | 'updating' | Awaited<ReturnType<typeof checkRelease>>;

/** A host that kept sending two releases by turns would otherwise have the page reload for ever. */
const reloadedFor = keptSignal('reloaded for', '');

function canRemember(link: string): boolean {
  reloadedFor.value = link;
  try {
    return Object.values(sessionStorage).includes(JSON.stringify(link));
  } catch {
    return false;
  }
}

const hasUnsaved = () => unsavedWork.some((holds) => holds());

/** The address bar drops what the page cannot read as soon as anything is changed. */
function reopen(link: string): void {
  history.replaceState(null, '', link);
  location.reload();
}

/** Reloads unasked only if nothing has been begun meanwhile, and nothing would be lost. */
async function investigate(link: string, signal: AbortSignal, report: (finding: Finding) => void) {
  let isInUse = false;
  for (const input of ['pointerdown', 'keydown'])
    addEventListener(input, () => (isInUse = true), { signal, capture: true });
  const finding = await checkRelease();
  if (finding === 'outdated' && reloadedFor.value !== link) {
    report('updating');
    await fetchRelease();
    if (!signal.aborted && !isInUse && !hasUnsaved() && canRemember(link)) return reopen(link);
  }
  if (finding === 'latest') reloadedFor.value = '';
  report(finding);
}

interface Props {
  problems: readonly string[];
  /** The address that had them. */
  link: string;
  onDismiss(): void;
  /** What they mean for the reader, once the link is known to be at fault. */
  children: string;
}

export function LinkProblems({ problems, link, onDismiss, children }: Props) {
  const [finding, setFinding] = useState<Finding>('checking');
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const start = () => investigate(link, signal, (found) => signal.aborted || setFinding(found));
    start();
    addEventListener('online', start, { signal });
    return () => controller.abort();
  }, [link]);

  if (finding === 'checking' || finding === 'updating') {
    return (
      <Notice action="Dismiss" onAction={onDismiss}>
        {finding === 'checking'
          ? 'Checking whether this link needs a newer Dungeon Lab…'
          : 'Updating Dungeon Lab, to read all of this link…'}
      </Notice>
    );
  }
  if (finding === 'outdated') {
    return (
      <Notice action="Update" onAction={() => reopen(link)}>
        <strong>There is a newer Dungeon Lab, which may read all of this link.</strong>{' '}
        {hasUnsaved()
          ? 'Updating would lose the progress or code that this browser refused to store, so save that to a file first.'
          : 'Updating keeps your runs and drafts.'}
      </Notice>
    );
  }
  return (
    <Notice action="Dismiss" onAction={onDismiss}>
      {finding === 'offline' ? (
        <>
          <strong>You are offline, and this link may need a newer Dungeon Lab.</strong> Open it
          again when you are online. For now, this was left out:
        </>
      ) : (
        <strong>{children}</strong>
      )}
      <ul>
        {problems.slice(0, mostProblemsShown).map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Notice>
  );
}
