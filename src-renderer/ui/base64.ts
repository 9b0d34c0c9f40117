/** A chosen or dropped file, as the API takes it. */
export async function base64Of(file: Blob): Promise<string> {
  return new Uint8Array(await file.arrayBuffer()).toBase64();
}
