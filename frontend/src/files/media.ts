// No SVG: opened in a tab of its own, it would be a document with the app's rights.
const TYPES = new Map(
  Object.entries({
    wav: "audio/wav",
    mp3: "audio/mpeg",
    m4a: "audio/mp4",
    mp4: "audio/mp4",
    ogg: "audio/ogg",
    oga: "audio/ogg",
    opus: "audio/ogg",
    flac: "audio/flac",
    webm: "audio/webm",
    png: "image/png",
    jpg: "image/jpeg",
    jpeg: "image/jpeg",
    gif: "image/gif",
    webp: "image/webp",
    heic: "image/jpeg", // The server converts these three.
    heif: "image/jpeg",
    hif: "image/jpeg",
  }),
);

export const mediaType = (path: string) => TYPES.get(path.split(".").at(-1)!.toLowerCase());

/** Whether the server can give it as pages, or at least as text. */
export const isDocument = (path: string) => /\.(pdf|doc[xm]|dotx|xls[xmb]?|ppt[xm]|p[po][st]x|od[tsp])$/i.test(path);
