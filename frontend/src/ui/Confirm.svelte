<!-- @component A dialog with one thing to do. It closes once that is done, and otherwise says why not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Action } from "../state/work.svelte";
  import Dialog from "./Dialog.svelte";
  import Problem from "./Problem.svelte";
  import { submitted } from "./focus";

  interface Props {
    title: string;
    verb: string;
    work: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
    wide?: boolean;
  }

  let { title, verb, work, onclose, children, wide }: Props = $props();
  const action = new Action();
</script>

<Dialog {title} {onclose} {wide}>
  <form class="stack" onsubmit={submitted(async () => (await action.run(work)) && onclose())}>
    {@render children()}
    <Problem of={action.refusal} />
    <div class="row">
      <button class="button primary" aria-disabled={action.busy}>{verb}</button>
      <button class="button" type="button" onclick={onclose}>Not now</button>
    </div>
  </form>
</Dialog>
