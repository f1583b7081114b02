import { generatorsRunBy } from '../lib/link/custom-generator.js';
import { readLink } from '../lib/link/link.js';
import { hasOwnDungeon, playedRecipe, type Scene, sceneOf } from '../lib/link/scene.js';
import { DungeonError } from '../lib/values/error.js';

/** Unlike the page, a command refuses a link with any mistake, and one that only the page can show. */
export function sceneOfLink(link: string): Scene {
  const { scene, problems } = readLink(link);
  const fault = (message: string) => new DungeonError('--link', message);
  if (problems.length > 0) throw fault(`In --link, ${problems[0].message}`);
  if (!/[#?]./.test(link))
    throw fault('--link has no part after a #. Put the whole link in quotes.');
  if (scene.source === 'file') throw fault('--link is to a map from a file, which no link holds.');
  if (generatorsRunBy(scene).length > 0) {
    throw fault(
      '--link holds code, which is run only by the page. Open it there, read the code, press Save module, and give that file’s path.',
    );
  }
  if (scene.view === 'expedition' && hasOwnDungeon(scene))
    throw fault('--link is to an expedition, whose floors only the page shows.');
  // A floor or a daily dungeon is a recipe like any other.
  return scene.view === 'play' ? { ...scene, ...sceneOf(scene, playedRecipe(scene)) } : scene;
}
