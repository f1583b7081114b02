import type { Plugin } from 'vite';

const query = '?worker&url';

/** Vite bundles each worker apart, so the library would download twice. Here they share chunks. */
export const sharedWorkers: Plugin = {
  name: 'shared-workers',
  apply: 'build',
  enforce: 'pre',
  async resolveId(id, importer) {
    if (!id.endsWith(query)) return;
    const file = await this.resolve(id.slice(0, -query.length), importer);
    return file && `\0worker:${file.id}`;
  },
  load(id) {
    if (!id.startsWith('\0worker:')) return;
    const chunk = this.emitFile({ type: 'chunk', id: id.replace('\0worker:', '') });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
  },
};
