import { checkFields } from './fields/validity.js';

/** Gives what can truly be said: a page is never told whether its download was blocked or cancelled. */
export function save(name: string, content: BlobPart): string {
  // With no type, a browser may add an extension of its own.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download reads the address some time after the click.
  setTimeout(URL.revokeObjectURL, 60_000, href);
  return `Sent ${name} to your browser’s downloads.`;
}

interface Props {
  label: string;
  fileName: string;
  text(): string;
}

export const SaveButton = ({ label, fileName, text }: Props) => (
  <button
    type="button"
    onClick={({ currentTarget }) => checkFields(currentTarget) && save(fileName, text())}
  >
    {label}
  </button>
);
