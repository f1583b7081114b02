import { readdirSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

export const pages = [
  'README.md',
  ...readdirSync(new URL('docs', root)).flatMap((file) =>
    file.endsWith('.md') ? `docs/${file}` : [],
  ),
];

export const textOf = (page) => readFileSync(new URL(page, root), 'utf8');

export const examplesIn = (page, language) =>
  Array.from(
    textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')),
    ([, code]) => code,
  );

/** What an example says that it prints, in comments after its calls to console.log. */
export const promisedBy = (code) =>
  Array.from(code.matchAll(/console\.log.* \/\/ (.*)/g), ([, text]) => `${text}\n`).join('');
