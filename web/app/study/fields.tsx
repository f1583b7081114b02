import type { Form } from '../../lib/forms.js';
import { metrics } from '../../lib/generated/catalogue.js';
import { decimal } from '../../lib/words.js';
import { TextField } from '../controls/text-field.js';

export const metricChoices = metrics.map(({ key, label, help }) => ({
  id: key,
  name: label,
  summary: help,
}));

interface Props {
  label: string;
  option: { form: Form<number> };
  value: number;
  onValue(value: number, control: string): void;
}

export const CountField = ({ label, option, value, onValue }: Props) => (
  <TextField
    class="count"
    label={label}
    form={{ ...option.form, format: decimal }}
    value={value}
    onValue={(count) => onValue(count, label)}
    isNumeric
  />
);
