<!-- @component A dialog with one thing to do. It closes once that is done, and otherwise says why not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Action } from "../state/work.svelte";
  import Dialog from "./Dialog.svelte";
  import Problem from "./Problem.svelte";
  import { submitted } from "./focus";

  interface Props {
    title: string;
    /** With none, there is nothing to do after all. */
    verb?: string;
    work: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
    wide?: boolean;
    /** What the person must read first has not arrived yet. */
    isHeld?: boolean;
  }

  let { title, verb, work, onclose, children, wide, isHeld }: Props = $props();
  const action = new Action();
</script>

<Dialog {title} {onclose} {wide}>
  <form class="stack" onsubmit={submitted(async () => verb && !isHeld && (await action.run(work)) && onclose())}>
    {@render children()}
    <Problem of={action.refusal} />
    <div class="row buttons">
      {#if verb}<button class="button primary" aria-disabled={action.busy || isHeld}>{verb}</button>{/if}
      <button class="button" type="button" onclick={onclose}>{verb ? "Not now" : "OK"}</button>
    </div>
  </form>
</Dialog>

<style>
  .buttons {
    position: sticky;
    bottom: 0;
    margin: -8px -18px -18px;
    padding: 8px 18px 18px;
    background: var(--raised);
  }
</style>
