import { algorithmNamed } from '../../lib/recipe.js';
import { inUnit } from '../../lib/words.js';
import { MetricButton, type MetricRow, metricRows } from '../controls/metric-rows.js';
import { shown } from '../state/figures.js';

function Row({ row }: { row: MetricRow }) {
  const values = shown.value.map(({ figure }) => (figure ? row.valueIn(figure.survey) : null));
  const fullBar = row.unit === 'share' ? 1 : Math.max(...values.map(Number)) || 1;
  return (
    <tr>
      <th scope="row">
        <MetricButton row={row}>
          <span>{row.label}</span>
          <span class="help">{row.help}</span>
        </MetricButton>
      </th>
      {values.map((value, column) => (
        <td key={column}>
          {inUnit(row.unit, value)}
          <span class="bar" style={{ '--share': Number(value) / fullBar }} />
        </td>
      ))}
    </tr>
  );
}

export const MetricTable = () => (
  <table class="metric-table">
    <thead>
      <tr>
        <th scope="col">Metric</th>
        {shown.value.map(({ recipe }, column) => (
          <th key={column} scope="col">
            {algorithmNamed(recipe.algorithm).name}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {metricRows.map((row) => (
        <Row key={row.key} row={row} />
      ))}
    </tbody>
  </table>
);
