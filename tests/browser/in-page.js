// These run inside the page, in any engine, so they use nothing from outside themselves.

export async function fingerprintsOf(links) {
  let shared = '';
  navigator.clipboard.writeText = async (text) => {
    shared = text;
  };
  const fingerprints = [];
  for (const link of links) {
    location.replace(link);
    // A link gets its fingerprint only once its maps are on show.
    for (shared = ''; !shared.includes('check='); ) {
      await new Promise((later) => setTimeout(later, 60));
      document.querySelector('.masthead .copy-button')?.click();
    }
    fingerprints.push(shared.split('check=')[1]);
  }
  return fingerprints;
}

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
