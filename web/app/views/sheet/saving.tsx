import { useEffect, useState } from 'preact/hooks';
import { slugOf } from '../../../lib/formats/write/file-name.js';
import { withFileWorker } from '../../state/file-worker.js';
import { scene } from '../../state/scene.js';
import { checkFields } from '../../ui/fields/validity.js';
import { Icon } from '../../ui/icon.js';
import { save } from '../../ui/save-button.js';
import type { SheetRequest } from '../../workers/sheet-preview.js';
import type { Source } from '../../workers/source.js';

interface Props {
  source: Source;
  request: SheetRequest;
  title: string;
  isReady: boolean;
}

export function Saving({ source, request, title, isReady }: Props) {
  const [running, setRunning] = useState<AbortController | null>(null);
  const [outcome, setOutcome] = useState({ text: '', isFault: false, scene: scene.value });
  useEffect(() => () => running?.abort(), [running]);
  const { format, paper, ...drawn } = request;

  async function run(button: Element, wanted: typeof format | 'markdown') {
    if (!checkFields(button)) return;
    const controller = new AbortController();
    setRunning(controller);
    const { copy } = scene.value.sheet;
    // A file named for its seed would tell players where to look.
    const name = `${slugOf(title.replace(/['’]/g, '')).toLowerCase() || 'dungeon'}-${copy}`;
    const site = location.origin + location.pathname;
    const options = { ...drawn, title, name, site, ...(wanted !== 'markdown' && { paper }) };
    const tell = (text: string, isFault = false) =>
      setOutcome({ text, isFault, scene: scene.value });
    try {
      const file = await withFileWorker(
        (files) => files.write(source, wanted, options),
        controller.signal,
      );
      tell(save(file.name, file.bytes));
    } catch (error) {
      if (controller.signal.aborted) tell('Stopped.');
      else tell((error as Error).message, true);
    }
    setRunning(null);
  }

  const isShown = !running && outcome.scene === scene.value;
  return (
    <div class="sheet-saving">
      <button
        type="button"
        class="primary"
        disabled={!running && !isReady}
        onClick={({ currentTarget }) => (running ? running.abort() : run(currentTarget, format))}
      >
        {!running && <Icon name="save" />}
        {running ? 'Stop' : 'Save PDF'}
      </button>
      <button
        type="button"
        disabled={Boolean(running) || !isReady || format === 'battlemap'}
        onClick={({ currentTarget }) => run(currentTarget, 'markdown')}
      >
        Save Markdown
      </button>
      <p role="status" class={isShown && outcome.isFault ? 'help flawed' : 'help'}>
        {running ? 'Working…' : isShown && outcome.text}
      </p>
    </div>
  );
}
