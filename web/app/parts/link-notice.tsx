import { useMemo } from 'preact/hooks';
import { lazy } from '../ui/lazy.js';
import { Notice } from '../ui/notice.js';

const LinkProblems = lazy(async () => (await import('./link-problems.js')).LinkProblems);

interface Props {
  problems: readonly string[];
  /** The fingerprints of the maps that the link's sender saw, and of those on show. */
  sent: string | null;
  own: string | null;
  onDismiss(): void;
}

/** Says if the link did not open as it was sent. */
export function LinkNotice({ problems, sent, own, onDismiss }: Props) {
  // Read as the problems arrive, since the address may soon be rewritten.
  const link = useMemo(() => location.href, [problems]);
  if (problems.length > 0)
    return (
      <LinkProblems key={link} problems={problems} link={link} onDismiss={onDismiss}>
        Part of this link was left out, so this may not be what was sent.
      </LinkProblems>
    );
  if (!sent || !own || sent === own) return null;
  return (
    <Notice action="Dismiss" onAction={onDismiss}>
      <strong>This is not the map that the link was copied from.</strong> The link has been edited
      since, or damaged on its way.
    </Notice>
  );
}
