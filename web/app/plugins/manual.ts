// Puts the manual on the site: the README and each page of docs/, in the frame of docs/index.html.
import { readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';
import type { Plugin } from 'vite';

const folder = new URL('../../../docs/', import.meta.url);
const frame = 'docs/index.html';

/** As GitHub makes them, so that one link serves there and here. */
export const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');

/** Undefined for a file of the source, which the site does not carry. */
function addressOf(href: string): string | undefined {
  if (/^(https:|#)/.test(href)) return href;
  const local = href.replace(/^docs\//, '').replace('../README.md', 'index.md');
  return /^[\w-]+\.(md|png)(#|$)/.test(local) ? local.replace('.md', '.html') : undefined;
}

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'image') token.href = addressOf(token.href) ?? token.href;
  },
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const [address, text] = [addressOf(href), this.parser.parseInline(tokens)];
      return address ? `<a href="${address}">${text}</a>` : text;
    },
  },
  hooks: {
    // These may scroll sideways, so a keyboard must be able to reach them.
    postprocess: (html) =>
      html.replace(/<(pre|table)>/g, '<$1 tabindex="0">').replaceAll('<th></th>', '<td></td>'),
  },
});

function pagesOf(files: string[]) {
  const names = files.filter((file) => file.endsWith('.md'));
  return ['../README.md', ...names].map((file) => {
    const text = readFileSync(new URL(file, folder), 'utf8');
    const address = addressOf(file) as string;
    const title = address === 'index.html' ? 'Overview' : text.slice(2, text.indexOf('\n'));
    return { address, title, text };
  });
}

export const manual: Plugin = {
  name: 'manual',
  enforce: 'post',
  generateBundle(_, bundle) {
    const built = bundle[frame];
    if (built.type !== 'asset') return;
    const template = String(built.source);
    const files = readdirSync(folder);
    const pages = pagesOf(files);
    for (const page of pages) {
      const contents = pages.map(
        ({ address, title }) =>
          `<a href="${address}"${address === page.address ? ' aria-current="page"' : ''}>${title}</a>`,
      );
      const source = template
        .replaceAll('The manual ·', `${page.title} ·`)
        .replace('<!-- contents -->', contents.join(''))
        .replace('<!-- page -->', () => markdown.parse(page.text, { async: false }));
      const fileName = `docs/${page.address}`;
      if (fileName === frame) built.source = source;
      else this.emitFile({ type: 'asset', fileName, source });
    }
    for (const file of files.filter((each) => each.endsWith('.png'))) {
      const source = readFileSync(new URL(file, folder));
      this.emitFile({ type: 'asset', fileName: `docs/${file}`, source });
    }
  },
};
