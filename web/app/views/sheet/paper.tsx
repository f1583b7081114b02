import { useRef } from 'preact/hooks';
import type { Entry } from '../../../lib/sheet/key.js';
import { keyGuide } from '../../../lib/sheet/paper.js';
import { Scroller } from '../../ui/scroller.js';
import { useSize } from '../../ui/use-size.js';
import type { SheetPreview } from '../../workers/sheet-preview.js';

const KeyEntry = ({ number, name, size, line, notes }: Entry) => (
  <li>
    <h3>
      <span class="area-number">{number}</span> {name} <small>{size}</small>
    </h3>
    <p>{line}</p>
    {notes.map(({ label, text }) => (
      <p key={text} class="area-note" data-label={label}>
        <b>{label}</b> {text}
      </p>
    ))}
  </li>
);

/** Under this share of its size, a map's numbers cannot be read, so it scrolls instead. */
const leastScale = 0.64;
const mostScale = 1.2;

export function Paper({
  title,
  summary,
  image,
  legend,
  entries,
  isStale,
}: SheetPreview & { isStale: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const { width: room } = useSize(heading);
  const leastWidth = summary ? leastScale * image.width : 0;
  return (
    <article class="paper" data-stale={isStale}>
      <h1 ref={heading} dir="auto">
        {title}
      </h1>
      {summary && <p class="paper-summary">{summary}</p>}
      <Scroller label="Map">
        <img
          {...image}
          alt={entries.length > 0 ? 'The map, with a number on each area of the key' : 'The map'}
          style={{
            minWidth: `${leastWidth}px`,
            maxWidth: `${mostScale * image.width}px`,
          }}
        />
      </Scroller>
      {room > 0 && room < leastWidth && (
        <p class="paper-hint">Scroll sideways for the rest of the map.</p>
      )}
      {legend.length > 0 && (
        <ul class="paper-legend" aria-label="Legend">
          {legend.map(({ name, src }) => (
            <li key={name}>
              <img class="paper-symbol" src={src} alt="" width="22" height="22" />
              {name}
            </li>
          ))}
        </ul>
      )}
      {entries.length > 0 && (
        <section>
          <header>
            <h2>Key</h2>
            <p>{keyGuide}</p>
          </header>
          <ol class="paper-key">
            {entries.map((entry) => (
              <KeyEntry key={entry.number} {...entry} />
            ))}
          </ol>
        </section>
      )}
    </article>
  );
}
