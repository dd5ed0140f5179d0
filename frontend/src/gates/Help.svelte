<script lang="ts">
  import { untrack } from "svelte";
  import ResumeFields from "../sheet/ResumeFields.svelte";
  import { Resumption } from "../sheet/resumption.svelte";
  import { href } from "../state/route.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { submitted } from "../ui/focus";
  import Refuse from "./Refuse.svelte";
  import type { GateProps } from "./decision.svelte";

  let { task, waiting, decision }: GateProps = $props();
  const resumption = untrack(() => new Resumption(task, waiting.advice?.budget_usd));

  const resume = () => decision.make(() => resumption.send(waiting.gate));
</script>

<p class="typed"><Ticked text={waiting.advice?.message || waiting.message} /></p>
{#if waiting.commands.includes("reject")}
  <Refuse {task} {waiting} {decision}>
    <button class="button primary" aria-disabled={decision.isHeld} onclick={resume}>Resume</button>
    <a class="button" href={href("settings")}>Settings</a>
  </Refuse>
{:else if waiting.commands.includes("resume")}
  <form class="stack" onsubmit={submitted(resume)}>
    <ResumeFields {resumption} />
    <div class="row">
      <button class="button primary" aria-disabled={decision.isHeld}>Resume</button>
      <a class="button" href={href("settings")}>Settings</a>
    </div>
  </form>
{/if}
