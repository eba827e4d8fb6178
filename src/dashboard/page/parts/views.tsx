import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { attending, listen } from '../data/server.js';
import type { BuildState } from '../fold/build-state.js';
import type { Picture, Viewport } from '../viewer/viewport.js';

interface Drawing<Scene> {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
  readonly picture: Picture;
  readonly setPicture: (picture: Picture) => void;
  /** Calls queue until the scene's code has loaded. */
  readonly withScene: (use: (scene: Scene) => void) => void;
}

/** A scene that lasts while its canvas is on the page. Its code is fetched only then. */
function useScene<Scene extends Viewport>(
  open: (canvas: HTMLCanvasElement, show: (picture: Picture) => void) => Promise<Scene>,
): Drawing<Scene> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const opening = useRef<Promise<Scene | void> | undefined>(undefined);
  const [picture, setPicture] = useState<Picture>('loading');
  const withScene = (use: (scene: Scene) => void): void =>
    void opening.current?.then((scene) => scene && use(scene));
  useEffect(() => {
    if (canvas.current) opening.current = open(canvas.current, setPicture).catch(() => setPicture('failed'));
    return () => withScene((scene) => scene.close());
  }, []);
  return { canvas, picture, setPicture, withScene };
}

interface CanvasProps extends Pick<Drawing<Viewport>, 'canvas' | 'picture'> {
  readonly label: string;
  /** Shown until there is a picture. */
  readonly note: string;
}

function Canvas({ canvas, picture, label, note }: CanvasProps): JSX.Element {
  const failed = 'This browser cannot draw the 3D view, which needs WebGL. The map works without it.';
  return (
    <div class="view" data-picture={picture}>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label={`${label}. Arrow keys turn the camera; plus and minus zoom.`}
      />
      {picture !== 'drawn' && <p role="status">{picture === 'failed' ? failed : note}</p>}
    </div>
  );
}

interface BotViewProps {
  readonly bot: string;
  readonly crew: readonly string[];
  readonly firstPerson: boolean;
  /** One that is under way. */
  readonly build: BuildState | undefined;
}

/** The bot's feed runs only while this is on the screen. */
export function BotView({ bot, crew, firstPerson, build }: BotViewProps): JSX.Element {
  const { withScene, setPicture, ...drawing } = useScene(
    async (canvas, show) => new (await import('../viewer/bot-scene.js')).BotScene(canvas, crew, show),
  );
  const watching = attending.value && drawing.picture !== 'failed';
  useEffect(() => withScene((scene) => scene.lookThroughEyes(firstPerson)), [firstPerson]);
  useEffect(() => withScene((scene) => scene.showBuild(build)), [build?.seq]);
  useEffect(() => {
    if (!watching) return undefined;
    setPicture('loading');
    return listen(
      () => `bots/${encodeURIComponent(bot)}/view`,
      (json) => withScene((scene) => scene.take(JSON.parse(json))),
    );
  }, [bot, watching]);
  const note = drawing.picture === 'away' ? `${bot} is not in the game.` : `Looking round ${bot}…`;
  return <Canvas {...drawing} label={`The world around ${bot}`} note={note} />;
}

/** Up to the height `top`, if that is given. */
export function BlueprintView({ build, top }: { build: BuildState; top: number | undefined }): JSX.Element {
  const { withScene, canvas, picture } = useScene(
    async (element, show) => new (await import('../viewer/blueprint-scene.js')).BlueprintScene(element, show),
  );
  useEffect(() => withScene((scene) => scene.showBuild(build, top)), [build.seq, top]);
  const label = `The blueprint of ${build.plan.name}, with the blocks that it lacks as a ghost`;
  return <Canvas canvas={canvas} picture={picture} label={label} note="Drawing the blueprint…" />;
}
