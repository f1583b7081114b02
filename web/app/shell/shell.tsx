import { useSignalEffect } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { withGenerator } from '../../lib/link/custom-generator.js';
import { type Scene, showsFile, showsMaps } from '../../lib/link/scene.js';
import { algorithmNamed } from '../../lib/recipe/recipe.js';
import { Activity } from '../parts/activity.js';
import { CodeGate } from '../parts/code/lazy-gate.js';
import { LinkNotice } from '../parts/link-notice.js';
import { unapprovedCodeIn } from '../state/permission.js';
import { change, forgetLink, linkProblems, scene, sendersFingerprint } from '../state/scene.js';
import { shownFingerprint } from '../state/shown.js';
import { Notice } from '../ui/notice.js';
import './incoming.js';
import { Masthead } from './masthead.js';
import { pages } from './pages.js';

const frontPageTitle = document.title;

function titleOf(scene: Scene): string {
  const { view, seed, algorithm } = scene;
  if (view === 'home') return frontPageTitle;
  if (showsFile(scene)) return 'Your map · Dungeon Lab';
  const subject = view === 'map' ? algorithmNamed(algorithm).name : pages[view].name;
  return `${showsMaps(scene) ? `${subject}: ${seed}` : subject} · Dungeon Lab`;
}

function Guarded({ Page }: { Page: ComponentType }) {
  const [error, retry] = useErrorBoundary();
  return error ? (
    <Notice action="Retry" onAction={retry}>
      This view failed. {error.message}
    </Notice>
  ) : (
    <Page />
  );
}

const leaveCodeOut = () => change(withGenerator(scene.value, undefined));

export function Shell() {
  const { view } = scene.value;
  const unapprovedCode = unapprovedCodeIn(scene.value);
  useSignalEffect(() => {
    document.title = titleOf(scene.value);
  });
  return (
    <>
      <Masthead />
      <main>
        <LinkNotice
          problems={linkProblems.value}
          sent={sendersFingerprint.value}
          own={shownFingerprint.value}
          onDismiss={forgetLink}
        />
        <Activity />
        {unapprovedCode ? (
          <CodeGate code={unapprovedCode} onRefuse={leaveCodeOut} />
        ) : (
          <Guarded key={view} Page={pages[view].Page} />
        )}
      </main>
    </>
  );
}
