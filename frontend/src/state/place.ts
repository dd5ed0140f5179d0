/** Which workspace this tab shows. It is in the tab's address, and going to another loads the app afresh. */

const TOKEN = "token";

export const token = {
  get: () => localStorage.getItem(TOKEN) ?? "",
  set: (value: string) => localStorage.setItem(TOKEN, value),
};

export const addressOf = (workspace: string) => (workspace ? `/w/${workspace}/` : "/");

// A ticket and a token both start with the id of the workspace where `fabr open` ran.
const named =
  /^\/w\/(\w+)/.exec(location.pathname) ?? /^#\/login\/(\w+)-/.exec(location.hash) ?? /^(\w+)-/.exec(token.get());

/** The workspace's id. It is empty only at the bare address, in a browser that has never logged in. */
export const here = named?.[1] ?? "";

history.replaceState(null, "", addressOf(here) + location.hash);

/** A link from `href`, made to lead into this workspace. */
export const within = (workspace: string, link: string) => (workspace === here ? link : addressOf(workspace) + link);

/** A key in the browser's storage, which all workspaces share. */
export const ownKey = (key: string, workspace = here) => `${workspace} ${key}`;
