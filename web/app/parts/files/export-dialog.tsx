import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Disclosure, drawingOf } from '../../../lib/drawing/furnished.js';
import { frameOf } from '../../../lib/drawing/heading.js';
import { styleChoices } from '../../../lib/drawing/styles.js';
import {
  type ExportOptions,
  type ExportSettings,
  type Format,
  formatIds,
  formats,
} from '../../../lib/formats/write/formats.js';
import type { ExportedFile } from '../../../lib/formats/write/furnished-map.js';
import {
  cellSizeNotes,
  largestCellSize,
  optionsFor,
  sizeRefusal,
  styleRefusal,
  takes,
} from '../../../lib/formats/write/options.js';
import { styleOf, withTitle } from '../../../lib/formats/write/styles.js';
import type { Level } from '../../../lib/level/level.js';
import { decimal } from '../../../lib/values/format.js';
import { complete } from '../../../lib/values/options.js';
import { withFileWorker } from '../../state/file-worker.js';
import { imported } from '../../state/imported.js';
import { scene } from '../../state/scene.js';
import { MapFrame } from '../../ui/canvas/map-canvas.js';
import { Dialog } from '../../ui/dialog.js';
import { Select } from '../../ui/fields/select.js';
import { TextField } from '../../ui/fields/text-field.js';
import { checkFields } from '../../ui/fields/validity.js';
import { save } from '../../ui/save-button.js';
import type { MapInfo } from '../../workers/map-info.js';
import type { Source } from '../../workers/source.js';
import { titleOf } from '../map/use-picture.js';
import { SceneLink } from '../scene-link.js';
import './files.css';

const formatChoices = formatIds
  .filter((id) => !formats[id].isForTable)
  .map((id) => ({ id, name: formats[id].name }));

type Previewed = Pick<Props, 'info' | 'level'> & ExportSettings & Disclosure;

function Preview({ info, level, style, grid, markers, isForTabletop, title }: Previewed) {
  const picture = useMemo(() => {
    const drawing = drawingOf({ ...info, level }, { markers, isForTabletop });
    return { ...drawing, style: styleOf({ style, grid }) };
  }, [info, level, style, grid, markers, isForTabletop]);
  const titled = useMemo(() => ({ ...picture, title }), [picture, title]);
  return <MapFrame picture={titled} summary="A preview of the export" />;
}

/** Hands a file over, and says how that went. */
type Delivery = (file: Promise<ExportedFile>) => Promise<string>;

const download: Delivery = async (file) => {
  const { name, bytes } = await file;
  return save(name, bytes);
};

const copyImage: Delivery = async (file) => {
  // Safari allows this only during the click, so the clipboard is given a promise.
  const image = file.then(({ bytes }) => new Blob([bytes], { type: 'image/png' }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
  // On plain http, and before Firefox 127, there is no clipboard for images at all.
  const outcome = write().then(
    () => 'Copied the image.',
    () => 'The browser would not let this page copy an image. Save it instead.',
  );
  await image;
  return outcome;
};

interface Props {
  source: Source;
  info: MapInfo;
  level?: Level;
  onClose(): void;
}

export function ExportDialog({ source, info, level, onClose }: Props) {
  const [format, setFormat] = useState<Format>('png');
  const [chosen, setChosen] = useState<ExportOptions>({
    style: scene.value.style,
    ...('floors' in source && { floors: source.floors }),
  });
  const [running, setRunning] = useState<AbortController | null>(null);
  const [outcome, setOutcome] = useState('');
  useEffect(() => () => running?.abort(), [running]);

  const taken = Object.fromEntries(Object.entries(chosen).filter(([key]) => takes(format, key)));
  const options = withTitle(taken, format, titleOf(source));
  const hasTitle = Boolean(options.title);
  const table = optionsFor(info, format, level !== undefined, hasTitle);
  // A title's margin may have lowered the limit since the cell size was typed.
  options.cellSize &&= Math.min(options.cellSize, largestCellSize(frameOf(info, hasTitle), format));
  const settings = complete(table, options);
  const tooLarge = sizeRefusal(info, format, level !== undefined);
  const refusal = tooLarge ?? styleRefusal(info, format, settings.style);
  const isPlainText = format === 'text' && !settings.markers;
  const typed = 'map' in source && imported.value?.read.isTyped ? imported.value : null;
  const original = isPlainText && typed ? { text: typed.text, legend: typed.legend } : undefined;

  function choose(changes: ExportOptions, next = format) {
    setChosen({ ...chosen, ...changes });
    setFormat(next);
    setOutcome('');
  }

  async function run(button: Element, deliver: Delivery) {
    if (!checkFields(button)) return;
    const controller = new AbortController();
    setRunning(controller);
    const site = location.origin + location.pathname;
    const file = withFileWorker(
      (files) => files.write(source, format, { ...options, site }, original),
      controller.signal,
    );
    setOutcome(
      await deliver(file).catch(({ message }) =>
        controller.signal.aborted ? 'Stopped.' : `That failed: ${message}`,
      ),
    );
    setRunning(null);
  }

  const numberField = (label: string, key: 'cellSize' | 'floors') =>
    takes(format, key) && (
      <TextField
        key={`${format} ${key}`}
        class="short"
        label={label}
        codec={table[key].codec}
        value={settings[key]}
        onValue={(value) => choose({ [key]: value })}
        isNumeric
      />
    );

  const checkbox = (label: string, key: 'grid' | 'markers') =>
    takes(format, key) && (
      <label>
        <input
          type="checkbox"
          checked={settings[key]}
          onChange={() => choose({ [key]: !settings[key] })}
        />{' '}
        {label}
      </label>
    );

  const frame = frameOf(info, hasTitle);
  const [across, down] = [frame.width, frame.height].map((side) =>
    decimal(side * settings.cellSize),
  );
  const notes = [
    formats[format].isImage && `${across} by ${down} pixels.`,
    ...cellSizeNotes(info, format, options.cellSize, hasTitle),
    format === 'uvtt' &&
      level?.gates.some(({ kind }) => kind === 'secret') &&
      'Secret gates are drawn as wall, and are doors for you to mark as secret.',
    settings.markers && 'Turn markers off for the players’ version.',
  ];

  return (
    <Dialog class="export" title="Export" onClose={onClose}>
      <Preview info={info} level={level} {...settings} isForTabletop={format === 'uvtt'} />
      <div class="field-row">
        <Select
          label="Format"
          choices={formatChoices}
          value={format}
          // Each format has its own default and limit for the cell size.
          onValue={(next) => choose({ cellSize: undefined }, next)}
        />
        <span class="help">
          {original ? 'Your own text and symbols, with any repairs.' : formats[format].summary}
        </span>
      </div>
      {!tooLarge && (
        <div class="field-row">
          {numberField('Cell size', 'cellSize')}
          {info.recipe && numberField('Floors', 'floors')}
          {takes(format, 'style') && (
            <Select
              label="Style"
              choices={styleChoices}
              value={settings.style}
              onValue={(style) => choose({ style })}
            />
          )}
          <span class="export-checks">
            {checkbox('Grid', 'grid')}
            {checkbox('Markers', 'markers')}
          </span>
        </div>
      )}
      {!tooLarge && takes(format, 'title') && (
        <div class="field-row">
          <TextField
            class="export-title"
            label="Title"
            codec={table.title.codec}
            value={settings.title}
            onValue={(title) => choose({ title })}
          />
        </div>
      )}
      <p class={refusal ? 'help flawed' : 'help'} role={refusal ? 'alert' : undefined}>
        {refusal ?? notes.filter(Boolean).join(' ')}
      </p>
      <p class="help">
        For a PDF with a key, or a battle map, open the{' '}
        <SceneLink to={{ view: 'sheet' }}>sheet</SceneLink>.
      </p>
      <div class="run-bar">
        <button
          type="button"
          class="primary"
          disabled={!running && Boolean(refusal)}
          onClick={({ currentTarget }) =>
            running ? running.abort() : run(currentTarget, download)
          }
        >
          {running ? 'Stop' : 'Save'}
        </button>
        {format === 'png' && (
          <button
            type="button"
            disabled={Boolean(running)}
            onClick={({ currentTarget }) => run(currentTarget, copyImage)}
          >
            Copy image
          </button>
        )}
        {running && <span class="spinner" />}
        <span role="status">{running ? 'Working…' : outcome}</span>
      </div>
    </Dialog>
  );
}
