// These run inside the page, in any engine, so they use nothing from outside themselves.

/** Presses each button as it appears, and gives the last thing copied. A `.class` is only waited for. */
export async function pressInTurn(names) {
  let copied = '';
  navigator.clipboard.writeText = async (text) => {
    copied = text;
  };
  for (const name of names) {
    const find = () =>
      name.startsWith('.')
        ? document.querySelector(name)
        : [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name);
    while (!find()) await new Promise((later) => setTimeout(later, 200));
    if (!name.startsWith('.')) find().click();
  }
  return copied;
}

/** Scrolls to an enabled button, and gives its centre. A frame, if there is one, fills the window. */
export function centreOfButton({ name, within }) {
  const page = document.querySelector('iframe')?.contentDocument ?? document;
  const button = [
    ...(page.querySelector('dialog[open]') ?? page).querySelectorAll(`${within} button`),
  ].find((each) => !each.disabled && (each.ariaLabel ?? each.textContent.trim()) === name);
  if (!button) return null;
  button.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return button.contains(page.elementFromPoint(x, y)) ? { x, y } : null;
}

export function textOf(selector) {
  const element = (document.querySelector('iframe')?.contentDocument ?? document).querySelector(
    selector,
  );
  return element?.value || element?.textContent || '';
}

/** Focuses a field that keeps whatever is pasted into it, as `window.pasted`. */
export function awaitPaste() {
  const field = document.createElement('div');
  field.contentEditable = 'true';
  field.addEventListener('paste', async (event) => {
    event.stopPropagation();
    event.preventDefault();
    const { files, types } = event.clipboardData;
    const sizeOf = (image) =>
      createImageBitmap(image).then(({ width, height }) => `${width}x${height}`);
    if (types.includes('text/plain')) window.pasted = event.clipboardData.getData('text/plain');
    else if (files.length > 0) window.pasted = await sizeOf(files[0]);
    else {
      // WebKitGTK's event holds no image, but it lets the clipboard be read during a paste.
      const [item] = await navigator.clipboard.read();
      window.pasted = await sizeOf(await item.getType('image/png'));
    }
    field.remove();
  });
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.focus();
}

/** Keeps the file that is next offered for download, as `window.offered`, and does not offer it. */
export function holdDownload() {
  const createAddress = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = [...new Uint8Array(await blob.arrayBuffer())];
      window.offered = { name: this.download, bytes };
    };
    return createAddress(blob);
  };
}
