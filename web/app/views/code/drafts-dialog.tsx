import { counted } from '../../../lib/values/format.js';
import { type Draft, deleteDraft, drafts, putDraft } from '../../state/drafts.js';
import { Dialog } from '../../ui/dialog.js';
import { IconButton } from '../../ui/icon.js';
import { offerUndo, UndoToast } from '../../ui/undo-toast.js';

/** From its text, since a draft need not run. */
const nameOf = ({ source }: Draft) => /\bid:\s*['"`]([\w-]{1,32})/.exec(source)?.[1] ?? 'Unnamed';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function remove(draft: Draft): void {
  deleteDraft(draft);
  offerUndo(`Deleted ${nameOf(draft)}.`, () => putDraft(draft));
}

export function DraftsDialog({ onOpen, onClose }: { onOpen(draft: Draft): void; onClose(): void }) {
  return (
    <Dialog class="code-drafts" title="Drafts" onClose={onClose}>
      <p class="help">
        {drafts.value.length > 0
          ? 'These are kept in this browser only.'
          : 'Whatever you type is kept here, in this browser only.'}
      </p>
      <ul>
        {drafts.value.map((draft) => (
          <li key={draft.key}>
            <button
              type="button"
              onClick={({ currentTarget }) => {
                currentTarget.closest('dialog')?.close();
                onOpen(draft);
              }}
            >
              <strong>{nameOf(draft)}</strong>{' '}
              <span class="help">
                {counted(draft.source.trimEnd().split('\n').length, 'line')},{' '}
                {dates.format(draft.savedAt)}
                {draft.fromFile && ', from a file'}
              </span>
            </button>
            <IconButton
              icon="close"
              label={`Delete ${nameOf(draft)}`}
              onClick={() => remove(draft)}
            />
          </li>
        ))}
      </ul>
      <UndoToast />
    </Dialog>
  );
}
