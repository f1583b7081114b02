import { useState } from 'preact/hooks';
import { ExportDialog } from '../../parts/files/export-dialog.js';
import { isEditing, toggleEditing } from '../../state/editing.js';
import { chooseFile } from '../../state/imported.js';
import { go, scene } from '../../state/scene.js';
import { shown } from '../../state/shown.js';
import { checkFields } from '../../ui/fields/validity.js';
import { Icon, type IconName } from '../../ui/icon.js';
import type { MapInfo } from '../../workers/map-info.js';
import { FloorChoice } from './floor-choice.js';
import { toggleLevel } from './level-state.js';
import { StyleChoice } from './style-choice.js';

interface ToolProps {
  icon: IconName;
  label: string;
  onClick(event: { currentTarget: Element }): void;
  isPressed?: boolean;
}

const Tool = ({ icon, label, onClick, isPressed }: ToolProps) => (
  <button type="button" aria-pressed={isPressed} onClick={onClick}>
    <Icon name={icon} />
    {label}
  </button>
);

interface Props {
  info?: MapInfo;
  isWatching: boolean;
  onWatch(): void;
}

export function Toolbar({ info, isWatching, onWatch }: Props) {
  const [isExporting, setExporting] = useState(false);
  const [{ source, map }] = shown.value;
  const hasLevel = scene.value.settings.plan !== undefined;
  const hasRecipe = !('map' in source);
  return (
    <div class="toolbar">
      <Tool
        icon="edit"
        label="Edit"
        isPressed={isEditing.value && !isWatching}
        onClick={toggleEditing}
      />
      <Tool icon="key" label="Level" isPressed={hasLevel} onClick={toggleLevel} />
      {hasRecipe && <Tool icon="play" label="Watch" isPressed={isWatching} onClick={onWatch} />}
      <Tool
        icon="walk"
        label="Play"
        onClick={({ currentTarget }) => checkFields(currentTarget) && go({ view: 'expedition' })}
      />
      <Tool
        icon="save"
        label="Export"
        onClick={({ currentTarget }) => setExporting(checkFields(currentTarget))}
      />
      <Tool icon="open" label="Import" onClick={chooseFile} />
      <FloorChoice />
      {!isWatching && <StyleChoice />}
      {isExporting && info && (
        <ExportDialog
          source={source}
          info={info}
          level={map?.planned?.level}
          onClose={() => setExporting(false)}
        />
      )}
    </div>
  );
}
