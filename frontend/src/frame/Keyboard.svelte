<!-- @component The keys that work everywhere, and the dialogs that they open. -->
<script lang="ts">
  import { tick } from "svelte";
  import { palette } from "../state/palette.svelte";
  import { router } from "../state/route.svelte";
  import { filingActionOf } from "../tasks/filingKeys";
  import { tree } from "../tasks/tree.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { isTyping, MOD } from "../ui/focus";
  import Palette from "./Palette.svelte";
  import Workspaces from "./Workspaces.svelte";
  import { screenNamed, SCREENS } from "./screens";

  const SHORTCUTS = [
    [`${MOD} K`, "Search, and run any command"],
    ["N", "Add a todo, in the folder that you are on"],
    ["↑ ↓", "Move through the tree or the Inbox (or K and J)"],
    ["← →", "Close or open a folder"],
    ["Enter", "Open a todo"],
    ["X", "Mark a todo done, or open it again"],
    ["D", "Pick a todo's date and repeat"],
    ["M", "Move a todo to another folder"],
    ["A", "Attach a file to a todo"],
    [`${MOD} V`, "Attach the file or picture that you copied"],
    ["Del", "Delete a todo, or an empty folder"],
    ["Shift N", "Make a folder, in the folder that you are on"],
    [`${MOD} Z`, "Undo your last change to a todo or a folder"],
    [`${MOD} Enter`, "Save the text that you are editing"],
    [`${MOD} E`, "Edit a note, or read it"],
    ["W", "Open or add a workspace"],
    ["Esc", "Close, and go back to the tree"],
    ...SCREENS.map(({ key, label }) => [`G ${key.toUpperCase()}`, `Go to ${label}`]),
  ];

  let previous = "";

  async function go(screen: string) {
    router.go(screen);
    await screenNamed(screen).load();
    await tick();
    if (document.activeElement?.matches("main input[type=search]")) return;
    (
      document.querySelector<HTMLElement>(":is([data-line], [data-path])[tabindex='0']") ?? document.querySelector("h1")
    )?.focus();
  }

  /** A screen of days has a box of its own. */
  function startAdding() {
    const box = document.querySelector<HTMLElement>("[data-adds]");
    if (box?.checkVisibility()) box.focus();
    else tree.startAdding();
  }

  function pickDate() {
    const todo = document.activeElement?.closest(".line") ?? document.querySelector("[aria-label=Task]");
    todo?.querySelector<HTMLElement>("[data-picks]")?.click();
  }

  function onkeydown(event: KeyboardEvent) {
    const screen = previous === "g" && SCREENS.find(({ key }) => key === event.key);
    const isModified = event.ctrlKey || event.metaKey;
    const step = { j: 1, k: -1, ArrowDown: router.now.item ? 0 : 1 }[event.key];
    const filingAction = filingActionOf(event);
    previous = "";
    if (isModified && event.key === "k") palette.shows = palette.shows === "commands" ? undefined : "commands";
    else if (event.altKey || isTyping(event) || document.querySelector(":modal")) return;
    else if (screen && !isModified) go(screen.name);
    else if (filingAction) filingAction();
    else if (isModified) return;
    else if (event.key === "w") palette.shows = "workspaces";
    else if (event.key === "g") previous = "g";
    else if (step && router.now.screen === "tasks" && !event.defaultPrevented) tree.step(step);
    else if (event.key === "n") startAdding();
    else if (event.key === "d") pickDate();
    else if (event.key === "/") palette.shows = "commands";
    else if (event.key === "?") palette.shows = "shortcuts";
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#if palette.shows === "commands"}
  <Palette {go} />
{:else if palette.shows === "workspaces"}
  <Workspaces onclose={() => (palette.shows = undefined)} />
{:else if palette.shows === "shortcuts"}
  <Dialog title="Shortcuts" onclose={() => (palette.shows = undefined)}>
    <dl class="stack">
      {#each SHORTCUTS as [keys, meaning] (keys)}
        <div class="row">
          <dt class="grow">{meaning}</dt>
          <dd class="row">
            {#each keys.split(" ") as key, index (index)}<kbd>{key}</kbd>{/each}
          </dd>
        </div>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  dd {
    gap: 3px;
  }
</style>
