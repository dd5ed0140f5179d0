import { Refused } from "./client";

// The server has the same limit, but a browser sends the whole file before it reads a refusal.
const MOST_MB = 50;

/** The options of a call that sends a file. */
export async function uploadOf(file: File) {
  if (file.size > MOST_MB * 1e6)
    throw new Refused(413, `${file.name} is over ${MOST_MB} MB`, "Put it in the folder, and name it in the notes.");
  const body = await file.arrayBuffer().catch(() => {
    throw new Refused(400, `${file.name} is a folder, or cannot be read`, "Attach files instead.");
  });
  return { headers: { "Content-Type": "application/octet-stream" }, body, bodySerializer: () => body };
}

/** A browser calls every copied picture `image.png`. */
export function pastedFiles({ files }: DataTransfer): File[] {
  const now = new Date().toLocaleString("sv").replaceAll(":", ".");
  return [...files].map((file) => new File([file], file.name.replace(/^image(?=\.\w+$)/, `Picture ${now}`)));
}
