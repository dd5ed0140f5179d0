<!-- @component The skills at the workspace's root, and the switch for those in the person's home. -->
<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { Action } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import Ticked from "../ui/Ticked.svelte";

  const found = loading(() => api.GET("/api/skills"));
  const used = $derived(found.value?.skills.filter((skill) => !skill.shadowed_by) ?? []);
  const switching = new Action();

  async function flip(box: HTMLInputElement) {
    const body = { on: box.checked };
    await switching.run(() => api.PUT("/api/skills/home", { body }).finally(() => found.load()));
    box.checked = !!found.value?.uses_home;
  }
</script>

<label class="row small">
  <input
    type="checkbox"
    role="switch"
    checked={found.value?.uses_home}
    onchange={(event) => flip(event.currentTarget)}
  />
  Also use those in ~/.agents/skills and ~/.claude/skills, in every workspace
</label>
{#if used.length}
  <p class="row wrap">
    {#each used as skill (skill.name)}<span class="pill" title={skill.place}>{skill.name}</span>{/each}
  </p>
{/if}
{#each found.value?.problems ?? [] as { place, cause, fix }, index (index)}
  <p class="quiet small"><code>{place}</code> is not loaded, because <Ticked text="{cause}. {fix}" /></p>
{/each}
<Problem of={switching.refusal ?? found.refusal} />
