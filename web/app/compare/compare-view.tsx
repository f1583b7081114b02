import { algorithmNamed } from '../../lib/recipe.js';
import { RepairChoice } from '../controls/repair-choice.js';
import { shown } from '../state/figures.js';
import { MetricTable } from './metric-table.js';
import { Panel } from './panel.js';

export function CompareView() {
  const surveys = shown.value.flatMap(({ figure }) => figure?.survey ?? []);
  return (
    <>
      <h1 class="visually-hidden">One seed through {shown.value.length} algorithms</h1>
      <div class="panels">
        {shown.value.map((each) => (
          <Panel key={each.recipe.algorithm} {...each} />
        ))}
      </div>
      {surveys
        .filter(({ costs }) => costs)
        .map((survey) => (
          <section key={survey.recipe.algorithm} class="block">
            <h2>
              {algorithmNamed(survey.recipe.algorithm).name}: what each repair costs on this seed
            </h2>
            <RepairChoice survey={survey} />
          </section>
        ))}
      <section class="block">
        <h2>Every metric, after repair</h2>
        <MetricTable />
      </section>
    </>
  );
}
