export interface Route {
  screen: string;
  item: string;
  quote: string;
}

function read(): Route {
  const [path, query] = location.hash.split("?");
  const [, screen, item = ""] = path.split("/");
  // Unlike decodeURIComponent, this never throws.
  const decoded = new URLSearchParams(`item=${item.replace(/[+&]/g, encodeURIComponent)}&${query ?? ""}`);
  return { screen: screen || "tasks", item: decoded.get("item")!, quote: decoded.get("quote") ?? "" };
}

const encoded = (text: string) => encodeURIComponent(text.toWellFormed());

export function href(screen: string, item = "", quote = ""): string {
  return `#/${screen}${item && `/${encoded(item)}`}${quote && `?quote=${encoded(quote)}`}`;
}

/** A file opens over the screen that links to it. */
class Router {
  now = $state.raw<Route>({ screen: "tasks", item: "", quote: "" });
  file = $state.raw<Route>();
  ticket = $state("");

  constructor() {
    this.#follow();
    addEventListener("hashchange", () => this.#follow());
  }

  go(screen: string, item = "") {
    location.hash = href(screen, item);
    this.#follow();
  }

  closeFile() {
    history.replaceState(null, "", href(this.now.screen, this.now.item));
    this.file = undefined;
  }

  #follow() {
    const route = read();
    this.file = route.screen === "file" ? route : undefined;
    if (route.screen === "login") {
      this.ticket = route.item;
      this.closeFile();
    } else if (!this.file) this.now = route;
  }
}

export const router = new Router();
