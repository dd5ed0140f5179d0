import type { Choice } from "../ui/choices";

class Palette {
  shows = $state<"commands" | "shortcuts" | "workspaces">();
  /** The commands of what is on the screen. */
  offered = $state.raw<Choice[]>([]);

  /** For as long as the calling component lives. */
  offer(choices: () => Choice[]) {
    $effect(() => {
      this.offered = choices();
      return () => (this.offered = []);
    });
  }
}

export const palette = new Palette();
