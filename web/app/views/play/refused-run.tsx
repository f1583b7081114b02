import { useState } from 'preact/hooks';
import { LinkProblems } from '../../parts/link-problems.js';

/** A run is checked only when it is replayed. Like the rest of a link, it may be from a later release. */
export function RefusedRun({ error }: { error: Error }) {
  const [link, setLink] = useState<string | null>(location.href);
  if (link === null) return null;
  return (
    <LinkProblems problems={[error.message]} link={link} onDismiss={() => setLink(null)}>
      There is no ghost to race, but you can still play.
    </LinkProblems>
  );
}
