declare module 'minecraft-protocol/src/transforms/framing.js' {
  import type { Transform } from 'node:stream';

  const framing: { createSplitter(): Transform };
  export default framing;
}
