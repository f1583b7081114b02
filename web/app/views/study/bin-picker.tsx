import type { TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { stepOf } from '../../ui/arrows.js';
import type { BinRange, Bins } from './bins.js';

/** Between a histogram's bars and its sides, in CSS pixels. */
export const margin = 12;

interface Props {
  name: string;
  bins: Bins;
  /** The bins that have a bar, in order. */
  filled: number[];
  value: BinRange | null;
  /** The value, in words. */
  valueText: string;
  onValue(range: BinRange | null): void;
  onEnter(): void;
}

/** Lies over the bars. If a touch turns out to be a scroll, the browser cancels it. */
export function BinPicker({ name, bins, filled, value, valueText, onValue, onEnter }: Props) {
  /** Where the range began, and the end that moves. */
  const ends = useRef({ anchor: 0, end: 0 });
  const isDragging = useRef(false);
  const count = bins.last - bins.first + 1;

  function pick(anchor: number, end: number) {
    ends.current = { anchor, end };
    onValue({ first: Math.min(anchor, end), last: Math.max(anchor, end) });
  }

  function binAt({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    const index = Math.floor((count * (clientX - left)) / width);
    return bins.first + Math.min(Math.max(index, 0), count - 1);
  }

  function extend(event: TargetedPointerEvent<HTMLElement>) {
    if (isDragging.current) pick(ends.current.anchor, binAt(event));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') onEnter();
    if (event.key === 'Escape') onValue(null);
    const way = { Home: -Infinity, End: Infinity }[event.key] ?? stepOf(event)?.x;
    if (!way || filled.length === 0) return;
    event.preventDefault();
    const { anchor, end } = ends.current;
    const ahead = filled.filter((bin) => !value || (bin - end) * way > 0);
    if (way < 0) ahead.reverse();
    const next = ahead.at(Number.isFinite(way) ? 0 : -1) ?? end;
    pick(event.shiftKey && value ? anchor : next, next);
  }

  const share = (length: number) => `${(100 * length) / count}%`;
  return (
    <div
      class="bin-picker"
      style={{ insetInline: `${margin}px` }}
      role="slider"
      tabIndex={0}
      aria-label={`Bars of ${name}. Left and Right pick one, Shift adds more, and Enter finds their maps.`}
      aria-valuemin={bins.first}
      aria-valuemax={bins.last}
      aria-valuenow={value ? ends.current.end : bins.first}
      aria-valuetext={valueText}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        isDragging.current = true;
        ends.current.anchor = binAt(event);
      }}
      onPointerMove={extend}
      onPointerUp={extend}
      onPointerCancel={() => onValue(null)}
      onLostPointerCapture={() => {
        isDragging.current = false;
      }}
    >
      {value && (
        <div
          style={{
            left: share(value.first - bins.first),
            width: share(value.last - value.first + 1),
          }}
        />
      )}
    </div>
  );
}
