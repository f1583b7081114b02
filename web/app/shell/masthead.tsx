import { ownRecipe, type Scene, showsFile, showsOneMap, type View } from '../../lib/link/scene.js';
import { FileSharing } from '../parts/files/file-sharing.js';
import { SceneLink } from '../parts/scene-link.js';
import { scene } from '../state/scene.js';
import { hasTooManyEdits, sharedAddress } from '../state/share.js';
import { today } from '../state/today.js';
import { CopyButton } from '../ui/copy-button.js';
import { pages } from './pages.js';
import { places } from './places.js';

function Sharing() {
  if (showsFile(scene.value) || hasTooManyEdits.value) return <FileSharing />;
  return <CopyButton icon="link" label="Copy link" text={sharedAddress} />;
}

/** Expedition plays the one map on show. Where there is none, it plays today's. */
function wayTo(view: View): Partial<Scene> {
  const hasOwnMap = showsOneMap(scene.value) && !scene.value.daily;
  return view === 'expedition' && !hasOwnMap
    ? { ...ownRecipe, view, daily: today.value }
    : { view };
}

export function Masthead() {
  const { view } = scene.value;
  const place = places.find(({ views }) => views.some((each: View) => each === view));
  return (
    <header class="masthead">
      <SceneLink class="brand" to={{ view: 'home' }}>
        <img src="./icon.svg" alt="" width="24" height="24" />
        <span>Dungeon Lab</span>
      </SceneLink>
      <nav class="places" aria-label="Places">
        {places.map((each) => (
          <SceneLink key={each.name} to={wayTo(each.views[0])} isCurrent={each === place}>
            {each.name}
          </SceneLink>
        ))}
      </nav>
      {place && place.views.length > 1 && (
        <nav class="views" aria-label="Views">
          {place.views.map((each) => (
            <SceneLink key={each} to={wayTo(each)} isCurrent={each === view}>
              {pages[each].name}
            </SceneLink>
          ))}
        </nav>
      )}
      <a class="manual-link" href="./docs/index.html">
        Manual
      </a>
      {place && (
        <span id="share">
          <Sharing />
        </span>
      )}
    </header>
  );
}
