interface Props {
  label: string;
  fileName: string;
  text(): string;
}

export function SaveButton({ label, fileName, text }: Props) {
  function save() {
    const href = URL.createObjectURL(new Blob([text()]));
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    // The download reads the address some time after the click.
    setTimeout(URL.revokeObjectURL, 60_000, href);
  }
  return (
    <button type="button" onClick={save}>
      {label}
    </button>
  );
}
