import { useLayoutEffect, useMemo } from 'preact/hooks';
import { counted } from '../../../lib/values/format.js';
import { tooLong, unpack } from '../../sandbox/packing.js';
import { drafts } from '../../state/drafts.js';
import { allow } from '../../state/permission.js';
import { Icon } from '../../ui/icon.js';
import { Notice } from '../../ui/notice.js';
import './code-gate.css';

interface Props {
  code: string;
  /** Goes on without the code, where there is anything else to show. */
  onRefuse?(): void;
}

/** Shows the code in a link, which runs only when the user says so. */
export function CodeGate({ code, onRefuse }: Props) {
  const source = useMemo(() => unpack(code), [code]);
  const isOwn = drafts.value.some((draft) => draft.source === source && !draft.fromFile);
  useLayoutEffect(() => {
    if (isOwn) allow(code);
  }, [code, isOwn]);

  if (isOwn) return null;
  if (source === null) {
    return (
      <Notice action={onRefuse && 'Go on without it'} onAction={onRefuse}>
        <strong>The code in this link cannot be read.</strong> The link may have been cut short on
        its way. {tooLong}
      </Notice>
    );
  }
  return (
    <section class="code-gate">
      <h1>This link holds a generator</h1>
      <p>
        Whoever made the link chose these {counted(source.trimEnd().split('\n').length, 'line')}.
        They run in a sandbox, where they cannot reach the network, this page or what you have saved
        here.
      </p>
      <p class="code-gate-buttons">
        <button type="button" class="primary" onClick={() => allow(code)}>
          <Icon name="play" /> Run this code
        </button>
        {onRefuse && (
          <button type="button" onClick={onRefuse}>
            Go on without it
          </button>
        )}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <pre tabIndex={0}>{source}</pre>
    </section>
  );
}
