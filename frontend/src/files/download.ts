/** Saves it as a file. The type keeps the browser from opening it with the app's rights. */
export function download(content: BlobPart, name: string) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
