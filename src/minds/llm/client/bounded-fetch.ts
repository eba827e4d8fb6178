/** Far above a reply of the size that is asked for, and above a batch of embeddings. */
const MAX_BODY_MB = 16;

/** An endpoint need not keep to the size that it is asked for. */
export async function boundedFetch(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  let bytes = 0;
  const bound = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((bytes += chunk.length) > MAX_BODY_MB * 1e6) throw new Error(`it sent more than ${MAX_BODY_MB} MB`);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(bound), response);
}
